import type { ComponentChildren } from "preact";
import { language, wording } from "../i18n";
import type { Problem, View } from "../protocol";
import { refusalText } from "../refusals";
import { Icon, type IconName } from "./icon";
import { common } from "./words";

export type Tone = "info" | "good" | "warn" | "danger";

const ICONS = { info: "info", good: "check", warn: "alert", danger: "alert" } as const;

export function Notice(props: { tone?: Tone; icon?: IconName; children: ComponentChildren }) {
  const { tone = "info", icon = ICONS[tone], children } = props;
  return (
    <div class={`notice tone-${tone}`} role={tone === "danger" ? "alert" : undefined}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

/** The server's `detail` is in English and the rulebook's terms. It is added for those who read both. */
export function ProblemNotice({ problem, view }: { problem?: Problem; view?: View }) {
  if (!problem) return null;
  const text = refusalText(problem, view);
  const detailed = language.value === "en" && !wording.value && !problem.faults && !problem.cause;
  return (
    <Notice tone="danger">
      {text} {problem.rule && <span class="muted">({common("rule", { rule: problem.rule })})</span>}
      {detailed && !text.includes(problem.detail) && <small>{problem.detail}</small>}
    </Notice>
  );
}
