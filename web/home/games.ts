// What each game of this server offers. The first page knows none of them by name.
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import type { Schema } from "../lib/ui/schema-form";

export interface Game {
  name: string;
  examples: string[];
  pages: string[];
}

let games: Promise<Game[]> | undefined;

async function listGames(): Promise<Game[]> {
  try {
    return (await api<{ rulesets: Game[] }>("/rulesets")).rulesets;
  } catch (error) {
    games = undefined;
    throw error;
  }
}

export function useGames(): Game[] {
  return useAnswer(() => (games ??= listGames()), []).value ?? [];
}

/** Undefined until the server has answered. */
export function usePages(ruleset?: string): string[] | undefined {
  return useGames().find(({ name }) => name === ruleset)?.pages;
}

/** The fields of one of a game's tools, if it has that tool. */
export function useTool(ruleset: string, tool: string): Schema | undefined {
  type Described = { tools: { name: string; schema: Schema }[] };
  const { value } = useAnswer(() => api<Described>(`/rulesets/${ruleset}`), [ruleset]);
  return value?.tools.find(({ name }) => name === tool)?.schema;
}
