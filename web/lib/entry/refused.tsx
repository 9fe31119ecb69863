// A command's refusal. A stale one says what has changed.
import type { ComponentChildren } from "preact";
import type { Campaign } from "../campaign";
import type { Command, Problem, View } from "../protocol";
import { refusalText } from "../refusals";
import { useStore } from "../store";
import { Notice, ProblemNotice } from "../ui/notice";
import { changedPlaces } from "./seen";
import { commands } from "./traits";

interface Props<V extends View> {
  campaign: Campaign<V>;
  command?: Command;
  problem?: Problem;
  /** The way out of a stale one. */
  children?: ComponentChildren;
}

export const withoutDetail = (problem?: Problem) => problem && { ...problem, detail: "" };

export function Refused<V extends View>(props: Props<V>) {
  const { campaign, command, children } = props;
  const view = useStore(campaign.view);
  const shown = useStore(campaign.shown);
  // The server's own words may give the figure that falls short.
  const problem = useStore(campaign.veil) ? withoutDetail(props.problem) : props.problem;
  if (problem?.code !== "stale" || !command || !view || !shown)
    return <ProblemNotice {...{ problem, view }} />;
  const news = changedPlaces(view, command, problem).map((path) => commands.changed(shown, path));
  return (
    <Notice tone="danger">
      {[refusalText(problem), ...new Set(news)].filter(Boolean).join(" ")} {children}
    </Notice>
  );
}
