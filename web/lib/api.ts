// Calls to /api/v1.
import { parseJson } from "./patch";
import type { Answers, Problem } from "./protocol";

export interface Call {
  /** These fill the route's {id}, {name}, {card} and {draft}. */
  id?: string;
  name?: string;
  card?: string;
  draft?: string;
  /** A Blob goes as it is; anything else as JSON. */
  body?: unknown;
  key?: string;
  query?: Record<string, string | number | undefined>;
  idempotencyKey?: string;
  timeoutMs?: number;
}

/** What every failed call throws. With no answer, the status is 0 and the code `offline`. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.detail);
  }
}

export function offline(): Refusal {
  return new Refusal({ status: 0, code: "offline", detail: "" });
}

export function problemOf(error: unknown): Problem {
  if (error instanceof Refusal) return error.problem;
  throw error;
}

/** The same call may well succeed later. */
export function isPassing({ status }: Problem): boolean {
  return status === 0 || status === 408 || status === 429 || status >= 500;
}

function address(pattern: string, call: Call): string {
  const fill = (_: string, part: "id" | "name" | "card" | "draft") =>
    encodeURIComponent(call[part] ?? "");
  const [path, fixed] = pattern.replace(/\{(id|name|card|draft)\}/g, fill).split("?");
  const search = new URLSearchParams(fixed);
  for (const [name, value] of Object.entries(call.query ?? {})) {
    if (value !== undefined) search.set(name, `${value}`);
  }
  return `/api/v1${path}${`${search}` && `?${search}`}`;
}

function headers({ body, key, idempotencyKey }: Call): Record<string, string> {
  const all: Record<string, string> = { Accept: "application/json" };
  if (body instanceof Blob) all["Content-Type"] = body.type || "application/octet-stream";
  else if (body !== undefined) all["Content-Type"] = "application/json";
  // A header cannot hold every character, and a mistyped key must be refused, not retried.
  if (key) all.Authorization = `Bearer ${key.replace(/[^ -~]/g, "?")}`;
  if (idempotencyKey) all["Idempotency-Key"] = idempotencyKey;
  return all;
}

async function exchange<T>(route: string, call: Call, read: (answer: Response) => Promise<T>) {
  const [method, path = ""] = route.split(" ");
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), call.timeoutMs ?? 20_000);
  try {
    const answer = await fetch(address(path, call), {
      method,
      headers: headers(call),
      body: call.body instanceof Blob ? call.body : JSON.stringify(call.body),
      cache: "no-store",
      signal: abort.signal,
    });
    if (answer.ok) return await read(answer);
    const problem = parseJson(await answer.text()) as Problem;
    // Anything but one of vega's problem documents comes from a router or a proxy.
    if (problem.type?.startsWith("urn:vega:"))
      throw new Refusal({ ...problem, status: answer.status });
    throw new Error(answer.statusText);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw offline();
  } finally {
    clearTimeout(timer);
  }
}

export type Api<Table> = <Route extends keyof Table & string>(
  route: Route,
  call?: Call,
) => Promise<Table[Route]>;

/** `api` for a page that knows its game: `apiOf<Answers<VegaView>>()`. */
export function apiOf<Table extends Answers>(always: Call = {}): Api<Table> {
  return <Route extends keyof Table & string>(route: Route, call?: Call) =>
    exchange(route, { ...always, ...call }, async (answer) => {
      return parseJson((await answer.text()) || "null") as Table[Route];
    });
}

/** `api("GET /rulesets/{name}", { name })`, with the answer that `Answers` gives that route. */
export const api = apiOf<Answers>();

/** For a file to save. */
export function apiBlob(route: string, call: Call = {}): Promise<Blob> {
  return exchange(route, call, (answer) => answer.blob());
}

/** 128 random bits. `crypto.randomUUID` exists only in secure contexts, and a hall is not one. */
export function newKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
