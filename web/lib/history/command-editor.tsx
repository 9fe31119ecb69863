// A command of the past, with the choices that the campaign offered at that moment.
import { useRef } from "preact/hooks";
import type { Campaign } from "../campaign";
import { type Answer, useAnswer } from "../hooks";
import { listOf } from "../i18n";
import type { Command, Target, View } from "../protocol";
import { placeText } from "../refusals";
import { useStore } from "../store";
import { SelectField } from "../ui/fields";
import { Notice, ProblemNotice } from "../ui/notice";
import { common } from "../ui/words";
import { carriedOver, fitted, leftOut, withLeftOut } from "./fit";
import type { Scope } from "./game";
import { lateTypes, targetOf, typeOptions } from "./telling";
import { t } from "./words";

/** A campaign time, or the moment just before an entry. */
export type Moment = { at_ms: number } | Target;

export function usePast<V extends View>(campaign: Campaign<V>, moment?: Moment, delayMs = 0) {
  const veiled = useStore(campaign.veil);
  const query = moment && ("seq" in moment ? targetOf(moment) : { at_ms: moment.at_ms });
  const load = async () => ({
    veiled,
    view: query && (await campaign.ask("past", { ...query, ...campaign.edition() })),
  });
  const { value, ...answer } = useAnswer(load, [JSON.stringify(query), veiled], delayMs);
  return { ...answer, value: value?.veiled === veiled ? value.view : undefined };
}

interface Props<V extends View> extends Scope<V> {
  past: Partial<Answer<V>>;
  label?: string;
  /** With what does not apply on `past`: send it `fitted`. */
  command: Command;
  onChange(command: Command): void;
}

export function CommandEditor<V extends View>(props: Props<V>) {
  const { game, command, onChange, label = t("kind") } = props;
  const { value: past, problem, loading } = props.past;
  // So that coming back to a kind finds it as it was left.
  const left = useRef<Record<string, Command>>({}).current;
  left[command.type] = command;
  if (problem) return <ProblemNotice problem={problem} />;
  if (!past) return loading ? <p class="muted">{common("loading")}</p> : null;
  const types = [...new Set([...lateTypes(game, past), ...Object.keys(left)])];
  const shown = fitted(game, past, command);
  const dropped = leftOut(command, shown);
  return (
    <>
      <SelectField
        label={label}
        value={command.type}
        options={typeOptions(game, types)}
        onChange={(type) =>
          onChange(carriedOver(shown, left[type] ?? game.blankCommand(past, type)))
        }
      />
      {dropped.length > 0 && (
        <Notice tone="warn">
          {t("leftOut", { places: listOf(dropped.map((path) => placeText(path, past))) })}
        </Notice>
      )}
      <game.Form
        view={past}
        command={shown}
        onChange={(next) => onChange(withLeftOut(next, command, dropped))}
      />
    </>
  );
}
