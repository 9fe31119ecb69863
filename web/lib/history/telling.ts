// Entries and consequences in words.
import type { EventOf } from "../campaign";
import { commands, correctionTraits } from "../entry/traits";
import { applyPatch } from "../patch";
import type { Command, Conflict, HistoryEntry, Preview, Target, View, You } from "../protocol";
import { campaignTime } from "../time";
import type { Change, Game, OwnWord, Scope } from "./game";
import { t } from "./words";

export const targetOf = ({ seq, part }: Target): Target => (part ? { seq, part } : { seq });
export const keyOf = ({ seq, part }: Target) => `${seq}.${part ?? 0}`;

/** The corrections that one of them holds, or itself. */
export const partsOf = (correction: Command) =>
  (correction.corrections ?? [correction]) as (Command & Target)[];

/** Those of the game's commands that are no corrections. */
export function entryTypes<V extends View>(game: Pick<Game<V>, "lacks">, view: V): string[] {
  const isEntry = (type: string) => !(type in correctionTraits || game.lacks?.(view, type));
  return Object.keys(commands.traits).filter(isEntry);
}

export function lateTypes<V extends View>(game: Game<V>, view: V): string[] {
  const marked = entryTypes(game, view).filter((type) => commands.traits[type]?.late);
  return marked.length > 0 ? marked : entryTypes(game, view);
}

/** Types of command for a `SelectField`, under the game's headings. */
export function typeOptions(
  game: Pick<Game<View>, "commandName" | "commandGroups">,
  types: string[],
) {
  const groups = game.commandGroups?.() ?? [];
  return types.map((value) => ({
    value,
    label: game.commandName(value),
    group: groups.find((group) => group.types.includes(value))?.name,
  }));
}

export function gameWord<V extends View>({ game }: Scope<V>, name: OwnWord): string {
  return game.ownWord?.(name) ?? t(name);
}

export function senderName<V extends View>(scope: Scope<V>, { role, id }: You): string {
  if (role === "player") return id ? scope.game.playerName(scope.view, id) : t("players");
  if (role === "referee") return !id || id === "referee" ? gameWord(scope, "referee") : id;
  return t("system");
}

/** Behind the veil, the server gives only the type of a conflict's command. */
export function conflictText<V extends View>(
  { campaign, view, game }: Scope<V>,
  { command }: Conflict,
) {
  return campaign.veil.value ? game.commandName(command.type) : game.commandText(view, command);
}

export function correctionLines<V extends View>(
  scope: Scope<V>,
  entry: Pick<HistoryEntry, "command" | "targets">,
): string[] {
  const words = (command: unknown) => scope.game.commandText(scope.view, command as Command);
  const at = (ms: unknown) => campaignTime(ms as number);
  const parts = partsOf(entry.command);
  const brought = parts.filter(({ type }) => type !== "void");
  const amended = brought.filter(({ type }) => type === "amend").map(keyOf);
  const voided = (entry.targets ?? []).filter((target) => !amended.includes(keyOf(target)));
  const broughtLines = brought.map(({ type, command, at_ms, from_ms, to_ms }) => {
    if (type === "skip") return t("skips", { from: at(from_ms), to: at(to_ms) });
    const text = words(command);
    return type === "amend" ? t("amends", { text }) : t("inserts", { at: at(at_ms), text });
  });
  const voidedLines = voided.map(({ seq, command }) =>
    command.type in correctionTraits ? t("undoes", { seq }) : t("voids", { text: words(command) }),
  );
  return parts[0]?.type === "void"
    ? [...voidedLines, ...broughtLines]
    : [...broughtLines, ...voidedLines];
}

const onStatement = (event: object) => "account" in event;

export function eventLines<V extends View>({ view, game }: Scope<V>, events: EventOf<V>[] = []) {
  return events.filter((event) => !onStatement(event)).map((event) => game.eventText(view, event));
}

/** Players read their statements too, which may be all that a correction changes for them. */
export function seenLines<V extends View>(scope: Scope<V>, preview: Preview): string[] {
  const events = (preview.taken_back ?? []) as EventOf<V>[];
  const details = events
    .filter(onStatement)
    .map((event) => scope.game.eventText(scope.view, event));
  return [...eventLines(scope, events), ...details];
}

/** What was entered, then what came of it. */
export function entryLines<V extends View>(scope: Scope<V>, entry: HistoryEntry): string[] {
  if (entry.correction) return correctionLines(scope, entry);
  const { view, game } = scope;
  // A veiled command is only its type, so its events must tell the rest.
  const echoed = !scope.campaign.veil.value && commands.traits[entry.command.type]?.echo;
  const echo = entry.events.find(({ type }) => type === echoed);
  const events = entry.events.filter((event) => event !== echo) as EventOf<V>[];
  return [game.commandText(view, entry.command), ...eventLines(scope, events)];
}

/** The clock and the end, which are the same in every game. */
function frameChanges(before: View, after: View): Change[] {
  const [from, to] = [campaignTime(before.clock.now_ms), campaignTime(after.clock.now_ms)];
  const changes: (Change | false)[] = [
    before.finished !== after.finished && {
      subject: t("campaign"),
      text: t(after.finished ? "ends" : "reopens"),
      major: true,
    },
    before.disclosed !== after.disclosed && {
      subject: t("secrecy"),
      text: t(after.disclosed ? "lifted" : "restored"),
    },
    from !== to && { subject: t("clock"), text: t("becomes", { from, to }), major: true },
    before.clock.running !== after.clock.running && {
      subject: t("clock"),
      text: t(after.clock.running ? "runs" : "stops"),
    },
  ];
  return changes.filter((change) => change !== false);
}

export function changesOf<V extends View>(
  { campaign, view, game }: Scope<V>,
  preview: Preview,
): Change[] {
  // A view's own time is that of its last change.
  const now = applyPatch(view, { clock: { now_ms: campaign.now() } });
  const [before, after] = [applyPatch(now, preview.before), applyPatch(now, preview.patch)];
  return [...frameChanges(before, after), ...game.changes(before, after)];
}
