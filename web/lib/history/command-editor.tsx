// A command of the past, with the choices that the campaign offered at that moment.
import type { Campaign } from "../campaign";
import { useAnswer } from "../hooks";
import type { Command, Target, View } from "../protocol";
import { SelectField } from "../ui/fields";
import { ProblemNotice } from "../ui/notice";
import { common } from "../ui/words";
import type { Scope } from "./game";
import { targetOf } from "./telling";
import { t } from "./words";

/** A campaign time, or the moment just before an entry. */
export type Moment = { at_ms: number } | Target;

export function usePast<V extends View>(campaign: Campaign<V>, moment?: Moment, delayMs = 0) {
  const query = moment && ("seq" in moment ? { ...targetOf(moment) } : { at_ms: moment.at_ms });
  return useAnswer(() => query && campaign.ask<V>("past", query), [JSON.stringify(query)], delayMs);
}

/** A precondition named the round or the battle on the sender's screen, and has done its job. */
export function withoutPreconditions(command: Command): Command {
  const fields = Object.entries(command).filter(([name]) => !name.startsWith("if_"));
  return Object.fromEntries(fields) as Command;
}

interface Props<V extends View> extends Scope<V> {
  moment?: Moment;
  /** The view at `moment`, if it is known already. */
  known?: V;
  label?: string;
  command: Command;
  onChange(command: Command): void;
}

export function CommandEditor<V extends View>(props: Props<V>) {
  const { campaign, game, command, onChange, label = t("kind") } = props;
  const { value: past = props.known, problem } = usePast(
    campaign,
    props.known ? undefined : props.moment,
  );
  if (problem) return <ProblemNotice problem={problem} />;
  if (!past) return props.moment ? <p class="muted">{common("loading")}</p> : null;
  const types = [...new Set([...game.lateTypes, command.type])];
  return (
    <>
      <SelectField
        label={label}
        value={command.type}
        options={types.map((value) => ({ value, label: game.commandName(value) }))}
        onChange={(type) => onChange(game.blankCommand(past, type))}
      />
      <game.Form view={past} command={command} onChange={onChange} />
    </>
  );
}
