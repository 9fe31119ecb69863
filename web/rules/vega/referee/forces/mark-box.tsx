// One mark. It is its own entry, so that two desks meet only where they mark the same player.
import { useState } from "preact/hooks";
import type { VegaCommand } from "wire/vega";
import type { Of } from "../../../../lib/entry/traits";
import { dictionary } from "../../../../lib/i18n";
import { readNumber } from "../../../../lib/numbers";
import type { Id } from "../../../../lib/protocol";
import { useRedraw } from "../../../../lib/store";
import type { Column } from "../../view";
import { sendNow } from "../commands/editor";
import type { AtDesk, Desk } from "../desk";

const t = dictionary("vega.referee.forces.mark-box", {
  unreadable: "Type a whole number.",
  tooHigh: "At most {max}.",
  tooLow: "Not below 0.",
  meanwhile: "Another desk has just entered {mark}. Press Enter to send yours all the same.",
  removedMeanwhile: "Another desk has just removed it. Press Enter to send yours all the same.",
  waiting: "Waiting to be sent",
});

type Award = Of<VegaCommand, "award">;
type Change = Pick<Award, "mark" | "by" | "unmark">;
type Props = AtDesk & { column: Column & { id: Id }; holder: Id; label: string };

const after = (was: number | undefined, { mark, by }: Change) =>
  by === undefined ? mark : (was ?? 0) + by;

/** The server's mark, and what this desk's outbox will make of it. */
function markOf({ view, campaign }: Desk, { id, of }: Props["column"], holder: Id) {
  const stored = (of === "army" ? view.armies : view.alliances)[holder]?.marks?.[id];
  const waiting = campaign
    .ahead()
    .map(({ command }) => command as Award)
    .filter((award) => award.type === "award" && award.column === id && award[of] === holder);
  return { mark: waiting.reduce(after, stored), waits: waiting.length > 0 };
}

/** "8" sets it, "+2" adds to it, and an empty box removes it. */
function read(text: string): Change | undefined {
  const { number, fault } = readNumber(text, true);
  if (fault) return undefined;
  if (number === undefined) return { unmark: true };
  return /^\s*\d/.test(text.normalize("NFKC")) ? { mark: number } : { by: number };
}

function faultOf(change: Change | undefined, was: number | undefined, max = Infinity) {
  if (!change) return t("unreadable");
  const mark = after(was, change) ?? 0;
  return mark < 0 ? t("tooLow") : mark > max ? t("tooHigh", { max }) : undefined;
}

const overtaken = (mark?: number) =>
  mark === undefined ? t("removedMeanwhile") : t("meanwhile", { mark });

export function MarkBox(props: Props & { onDone(box: HTMLInputElement): void }) {
  const { desk, column, holder, label } = props;
  const { mark, waits } = markOf(desk, column, holder);
  const [box] = useState<{ typed?: { text: string; seen?: number; fault?: string } }>({});
  const [, redraw] = useRedraw();
  const keep = (typed?: typeof box.typed) => {
    box.typed = typed;
    redraw();
  };
  /** False if the box keeps its text, and says why. Only Enter overrules another desk. */
  const send = (insists: boolean): boolean => {
    const { typed } = box;
    if (!typed) return true;
    const change = read(typed.text);
    const same = !!change && after(mark, change) === mark;
    const clashes = !same && typed.seen !== mark;
    const fault = clashes ? overtaken(mark) : faultOf(change, mark, column.max);
    if (fault || (typed.fault && !same && !insists)) {
      keep({ text: typed.text, seen: mark, fault: fault ?? typed.fault });
      return false;
    }
    keep();
    const award = { type: "award", column: column.id, [column.of]: holder, ...change } as const;
    if (!same) void sendNow(desk.campaign, award);
    return true;
  };
  const { text = `${mark ?? ""}`, fault } = box.typed ?? {};
  return (
    <td data-waits={waits}>
      <input
        class="input numeral"
        inputMode="numeric"
        enterkeyhint="next"
        autocomplete="off"
        aria-label={label}
        aria-invalid={!!fault}
        title={waits ? t("waiting") : undefined}
        data-column={column.id}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) =>
          keep({ text: currentTarget.value, seen: box.typed ? box.typed.seen : mark })
        }
        onBlur={() => document.hasFocus() && send(false)}
        onKeyDown={({ key, repeat, currentTarget }) => {
          if (key === "Escape") keep();
          if (key === "Enter" && !repeat && send(true)) props.onDone(currentTarget);
        }}
      />
      {fault && (
        <small class="field-fault" role="alert">
          {fault}
        </small>
      )}
    </td>
  );
}
