// What components need from a campaign.
import { useEffect, useRef, useState } from "preact/hooks";
import { isPassing, problemOf } from "./api";
import type { Campaign, EventOf } from "./campaign";
import type { Command, Preview, Problem, View } from "./protocol";
import { useRedraw, useStore } from "./store";

/** Campaign time, with a redraw every `everyMs`. Keep it in small components. */
export function useNow(campaign: Pick<Campaign, "now">, everyMs = 500): number {
  const [, redraw] = useRedraw();
  useEffect(() => {
    const timer = setInterval(redraw, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return campaign.now();
}

export interface Answer<T> {
  /** The last one received, which stays while the next is `loading`. */
  value?: T;
  problem?: Problem;
  loading: boolean;
}

/** Calls `load` whenever `inputs` change, and again until the server can be reached. */
export function useAnswer<T>(
  load: () => Promise<T> | undefined,
  inputs: unknown[],
  delayMs = 0,
): Answer<T> {
  const [answer, setAnswer] = useState<Omit<Answer<T>, "loading"> & { inputs?: unknown[] }>({});
  const calls = useRef({ made: 0, shown: 0 }).current;
  useEffect(() => {
    let wanted = true;
    const attempt = async () => {
      const call = ++calls.made;
      try {
        const value = await load();
        // On slow wifi, inputs may change faster than answers come: waiting for the very last
        // one would show none.
        if (call < calls.shown) return;
        calls.shown = call;
        setAnswer({ value, inputs });
      } catch (error) {
        const problem = problemOf(error);
        if (!wanted) return;
        calls.shown = call;
        setAnswer(({ value }) => ({
          value: isPassing(problem) ? value : undefined,
          problem,
          inputs,
        }));
        if (isPassing(problem)) timer = setTimeout(attempt, 2000);
      }
    };
    let timer = setTimeout(attempt, delayMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, inputs);
  const loading = !answer.inputs || inputs.some((input, index) => input !== answer.inputs?.[index]);
  return { value: answer.value, problem: answer.problem, loading };
}

/**
 * What `command` would do, kept fresh as the campaign moves. It never gives another command's
 * preview: `loading` is true, with no value, until this one's has come.
 */
export function usePreview<V extends View>(
  campaign: Campaign<V>,
  command: Command | undefined,
): Answer<Preview<EventOf<V>>> {
  const view = useStore(campaign.view);
  const text = JSON.stringify([command, useStore(campaign.veil)]);
  const load = async (): Promise<Omit<Answer<Preview<EventOf<V>>>, "loading">> => {
    try {
      return { value: command && (await campaign.preview(command)) };
    } catch (error) {
      if (isPassing(problemOf(error))) throw error;
      return { problem: problemOf(error) };
    }
  };
  const answer = useAnswer(async () => ({ text, ...(await load()) }), [text, view], 60);
  if (!command) return { loading: false };
  if (answer.problem) return { problem: answer.problem, loading: false };
  return answer.value?.text === text ? { ...answer.value, loading: false } : { loading: true };
}
