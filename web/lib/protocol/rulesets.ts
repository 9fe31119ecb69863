// What a game says of itself.
import type { Role } from "./view";

/** JSON Schema, as far as the server's tables use it. */
export interface Schema {
  $schema?: string;
  type?: "boolean" | "integer" | "number" | "string" | "array" | "object";
  description?: string;
  const?: unknown;
  enum?: string[];
  pattern?: string;
  minimum?: number;
  maximum?: number;
  exclusiveMaximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  /** Of an order: the fields that each kind needs and may have. */
  oneOf?: Schema[];
  /** The kind of thing that an id names, such as "army". */
  "x-of"?: string;
  /** What may stand in place of an id, such as "space". */
  "x-choices"?: string[];
  /** A date and time, with its offset. */
  "x-instant"?: boolean;
  "x-referee-only"?: boolean;
  /** Still heeded for programs that send it. */
  deprecated?: boolean;
}

export interface RulesetSummary {
  name: string;
  examples: string[];
  /** Each is served at /c/{id}/PAGE. */
  pages: string[];
}

/** A command's type, a refusal's code or an event's type. */
export interface Term {
  name: string;
  /** Its section of the rulebook. */
  rule?: string;
  summary: string;
}

export interface CommandDescription extends Term {
  /** The least role that may send it. */
  who: Exclude<Role, "public">;
  /** The field that names the player for whom it acts. */
  actor?: string;
  after_finish?: true;
  schema: Schema;
}

export interface RulesetDescription {
  name: string;
  commands: CommandDescription[];
  refusals: Term[];
  events: Term[];
  tools: { name: string; summary: string; for_anyone?: true; schema: Schema }[];
  examples: string[];
  /** Of its campaign file. */
  file: Schema;
}
