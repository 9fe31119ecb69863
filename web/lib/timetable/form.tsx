// One form for an entry of the timetable, and for the second entry that ends it.
import { useState } from "preact/hooks";
import type { Campaign } from "../campaign";
import { withoutPreconditions } from "../entry/seen";
import { commands } from "../entry/traits";
import { faultWords } from "../faults";
import type { Game } from "../history/game";
import { entryTypes, typeOptions } from "../history/telling";
import { same } from "../organiser/three-way";
import type { Command, Scheduled, View } from "../protocol";
import { calendar, campaignTime } from "../time";
import { CheckField, Choice, SelectField, TextField } from "../ui/fields";
import { CampaignTimeField, InstantField } from "../ui/instant-field";
import { instantOf } from "../zone";
import { t } from "./words";

type Lent =
  | "commandName"
  | "commandText"
  | "blankCommand"
  | "Form"
  | "fit"
  | "undoing"
  | "lacks"
  | "commandGroups";

/** What a game lends to the timetable. `types` are those offered, if not all of the page's. */
export type Lender<V extends View> = Pick<Game<V>, Lent> & { types?: string[] };

/** A start for the form, listed before the game's commands. */
export interface Preset<V extends View = View> {
  label: string;
  command: Command;
  title?: string;
  until?: true;
  /** In place of the game's form. */
  Form?: Game<V>["Form"];
}

export interface Lending<V extends View> {
  view: V;
  game: Lender<V>;
  presets?: Preset<V>[];
}

/** What was typed on either scale is kept, and only the chosen one is sent. */
type Typed = { at?: string; at_ms?: number };

interface Draft {
  /** A preset's label or a command's type. Absent where the command was settled beforehand. */
  kind?: string;
  command: Command;
  title: string;
  scale: keyof Typed;
  from: Typed;
  lasts: boolean;
  /** It follows `from` until it is typed in. */
  until: Typed;
}

/** Of a campaign that is under way. */
type Clocks = Pick<Campaign, "now" | "wallNow">;

const TITLE_LENGTH = 80;
const HOUR = 3_600_000;

/** The date is then already there, and only the time is left to type. */
const firstGuess = ({ clock }: View, clocks?: Clocks) =>
  clocks ? instantOf(Math.ceil(clocks.wallNow() / HOUR) * HOUR) : clock.hours?.[0]?.opens;

const untilOf = ({ from: { at, at_ms }, until }: Draft): Typed => ({
  at: at && instantOf(Date.parse(at) + HOUR),
  at_ms: at_ms === undefined ? undefined : at_ms + HOUR,
  ...until,
});

const presetsOf = <V extends View>({ presets = [] }: Lending<V>): Preset<V>[] => [
  ...presets,
  { label: t("pause"), title: t("break"), command: { type: "pause" }, until: true },
];

/** An outage cannot be foreseen, and the timetable does not hold its own commands. */
function typesOf<V extends View>({ game, view }: Lending<V>, chosen: string): string[] {
  const holdsCommands = (type: string) => commands.schemas[type]?.properties?.command;
  return [...new Set([...(game.types ?? entryTypes(game, view)), chosen])].filter(
    (type) => type !== "timetable" && type !== "resume" && !holdsCommands(type),
  );
}

function ofKind<V extends View>(lending: Lending<V>, kind: string) {
  const preset = presetsOf(lending).find(({ label }) => label === kind);
  const command = preset?.command ?? lending.game.blankCommand(lending.view, kind);
  return { kind, command, lasts: !!preset?.until, title: preset?.title };
}

/** An entry that a preset has made is changed in that preset's form. */
function kindOf<V extends View>(lending: Lending<V>, command: Command): string {
  const made = (preset: Preset<V>) =>
    same({ ...preset.command, reason: "" }, { ...command, reason: "" });
  return presetsOf(lending).find(made)?.label ?? command.type;
}

/** `start` is an entry to change, or a command alone, which is then the only one offered. */
function draftOf<V extends View>(lending: Lending<V>, start?: Scheduled, clocks?: Clocks): Draft {
  const { at, at_ms, command, title = "" } = start ?? {};
  const scale = at_ms === undefined ? "at" : "at_ms";
  const from = { at: at ?? firstGuess(lending.view, clocks), at_ms };
  const times = { scale, from, until: {} } as const;
  if (command) {
    const kind = at || at_ms !== undefined ? kindOf(lending, command) : undefined;
    return { ...times, kind, command, title, lasts: false };
  }
  const first = ofKind(lending, presetsOf(lending)[0]?.label ?? "");
  return { ...times, ...first, title: first.title ?? "" };
}

const order = (moment?: string | number) =>
  typeof moment === "string" ? Date.parse(moment) : moment;

function WhenFields(props: { draft: Draft; clocks?: Clocks; set(changes: Partial<Draft>): void }) {
  const { draft, clocks, set } = props;
  const { scale, lasts } = draft;
  const edges = { from: draft.from, until: untilOf(draft) };
  const backwards = Number(order(edges.until[scale])) <= Number(order(draft.from[scale]));
  const field = (edge: "from" | "until") => {
    const fault = edge === "until" && backwards ? faultWords("backwards") : undefined;
    const shared = { label: t(lasts ? edge : "at"), required: true, fault };
    const type = (typed: Typed) => set({ [edge]: { ...draft[edge], ...typed } });
    return scale === "at" ? (
      <InstantField {...shared} value={edges[edge].at} onChange={(at) => type({ at })} />
    ) : (
      <CampaignTimeField
        {...shared}
        value={edges[edge].at_ms}
        onChange={(at_ms) => type({ at_ms })}
      />
    );
  };
  const now = clocks ? t("now", { time: campaignTime(clocks.now()) }) : "";
  return (
    <>
      <div class="timetable-edges">
        {field("from")}
        {lasts && field("until")}
      </div>
      {scale === "at_ms" && <small class="muted">{`${t("stops")} ${now}`}</small>}
    </>
  );
}

/** The form's fields, and the entries that they make once each has its moment. */
export function useEntryForm<V extends View>(
  lending: Lending<V>,
  start?: Scheduled,
  clocks?: Clocks,
) {
  const { view, game } = lending;
  const [typed, setDraft] = useState(() => draftOf(lending, start, clocks));
  const set = (changes: Partial<Draft>) => setDraft((draft) => ({ ...draft, ...changes }));
  const shown = game.fit?.(view, typed.command) ?? typed.command;
  const command = withoutPreconditions(shown);
  const back = command.type === "pause" ? { type: "start" } : game.undoing?.(view, command);
  const preset = presetsOf(lending).find(({ label }) => label === typed.kind);
  const lasts = typed.lasts && !!(back || preset?.until);
  // A paused clock never reaches a campaign time.
  const byDayAlone = command.type === "start" || (command.type === "pause" && lasts);
  const draft = { ...typed, lasts, scale: byDayAlone ? "at" : typed.scale };
  const title = draft.title.trim() || undefined;
  const ending = title && [...t("endOf", { title })].slice(0, TITLE_LENGTH).join("");
  const { scale } = draft;
  const entries: Scheduled[] = [{ [scale]: draft.from[scale], command, title }];
  if (lasts && back) entries.push({ [scale]: untilOf(draft)[scale], command: back, title: ending });

  const choose = (kind: string) => {
    const next = ofKind(lending, kind);
    const own = draft.title === preset?.title ? "" : draft.title;
    set({ ...next, title: own || (next.title ?? "") });
  };
  const Form = preset?.Form ?? game.Form;
  const what = (
    <div class="stack">
      {draft.kind !== undefined && (
        <SelectField
          label={t("what")}
          value={draft.kind}
          options={[
            ...presetsOf(lending).map(({ label }) => ({ value: label, label })),
            ...typeOptions(game, typesOf(lending, command.type)),
          ]}
          onChange={choose}
        />
      )}
      <Form
        key={draft.kind}
        view={view}
        command={shown}
        onChange={(next) => set({ command: next })}
      />
    </div>
  );
  const when = (
    <div class="stack timetable-moment">
      {!byDayAlone && !calendar && (
        <Choice
          label={t("by")}
          value={scale}
          options={[
            { value: "at", label: t("timeOfDay") },
            { value: "at_ms", label: t("campaignTime") },
          ]}
          onChange={(chosen) => set({ scale: chosen })}
        />
      )}
      {back && (
        <CheckField
          label={t("forAWhile")}
          hint={lasts && t("back", { text: game.commandText(view, back) })}
          value={lasts}
          onChange={(ticked) => set({ lasts: ticked })}
        />
      )}
      <WhenFields {...{ draft, clocks, set }} />
      <TextField
        label={t("title")}
        hint={t("titleHint")}
        maxLength={TITLE_LENGTH}
        value={draft.title}
        onChange={(text) => set({ title: text })}
      />
    </div>
  );
  const fields = (
    <div class="timetable-form">
      {what}
      {when}
    </div>
  );
  return { fields, entries };
}
