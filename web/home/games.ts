// What each game of this server offers. The first page knows none of them but by its words.
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import type { AnyFile, RulesetSummary as Game } from "../lib/protocol";
import { describeRuleset, type Schema } from "../lib/ui/schema-form";
import { t } from "./words";

let games: Game[] | undefined;

export function useGames(): Game[] {
  return (
    useAnswer(async () => (games ??= (await api("GET /rulesets")).rulesets), []).value ??
    games ??
    []
  );
}

/** Undefined until the server has answered. */
export function usePages(ruleset?: string): string[] | undefined {
  return useGames().find(({ name }) => name === ruleset)?.pages;
}

/** A game that prints cards is played in a hall. The others' players are sent links. */
export const isInHall = (pages?: string[]) => !!pages?.includes("print");

/** None until the server has answered. */
export function useExamples(examples: string[]): AnyFile[] {
  const load = () => Promise.all(examples.map((name) => api("GET /examples/{name}", { name })));
  return useAnswer(load, []).value ?? [];
}

/** The fields of one of a game's tools, if it has that tool. */
export function useTool(ruleset: string, tool: string): Schema | undefined {
  const { value } = useAnswer(() => describeRuleset(ruleset), [ruleset]);
  return value?.tools.find(({ name }) => name === tool)?.schema;
}

export type Kind = Pick<AnyFile, "ruleset" | "variant">;

const keyOf = ({ ruleset, variant }: Kind) => (variant ? `${ruleset}_${variant}` : ruleset);

export const titleOf = (kind: Kind) => t.find(`game_${keyOf(kind)}`) ?? keyOf(kind);
export const aboutOf = (kind: Kind) => t.find(`about_${keyOf(kind)}`);
