// Every command, and any army or table, by a few letters of its name.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Dialog } from "../../../../lib/ui/dialog";
import { TextField } from "../../../../lib/ui/fields";
import type { Account } from "../../labels";
import { AccountLabel } from "../../labels";
import { zoneIds } from "../../options";
import { armyWords, closestFirst, matches, zoneWords } from "../../search";
import type { VegaView } from "../../view";
import { commandName, field } from "../../words/commands";
import { begun } from "../commands/command-form";
import { draftsOf, type Type } from "../commands/editor";
import { commandGroups, lacks } from "../commands/listing";
import { wordsTask } from "../commands/words-field";
import type { AtDesk, Section } from "../desk";
import { t as forces } from "../forces/words";
import { paceWords } from "../hall/pace";

const t = dictionary("vega.referee.entry.palette", {
  title: "Commands",
  search: "A command, an army or [a table]",
  mend: "To void, amend or backdate an entry, open the history",
});

/** Of armies, and of tables: the closest. Another letter finds the rest. */
const MOST_FOUND = 40;

const wordsOfCommand = (type: string) =>
  `${commandName(type)} ${type === "settings" ? paceWords() : ""}`;

/** The club's words are among the house rules, and are found by their own name. */
const seeksWords = (type: Type, query: string) =>
  type === "settings" && !matches(query, wordsOfCommand(type)) && matches(query, field("words"));

/** A season has no use for these, and finds them only by their names. */
const OF_A_HALL: Type[] = ["round", "end_turn", "hours", "resume", "roll_call", "check_in", "here"];

/** A campaign with no column finds the command for its first one by its name. */
const isListed = (view: VegaView, type: Type, query: string) =>
  !lacks(view, type) || (query && type === "add_column");

/** Armies and tables are many, and appear only once something is typed. */
function search(view: VegaView, query: string) {
  const commands = (types: Type[]) =>
    draftsOf(
      types
        .filter((type) => isListed(view, type, query))
        .filter((type) => query || !view.settings.season || !OF_A_HALL.includes(type))
        .filter((type) => matches(query, wordsOfCommand(type)) || seeksWords(type, query))
        .map((type) => ({ type })),
    );
  const found = (kind: Account, ids: Id[], wordsOf: typeof armyWords) =>
    closestFirst(query, query ? ids : [], (id) => wordsOf(view, id))
      .slice(0, MOST_FOUND)
      .map((id) => ({ kind, id }));
  return [
    ...commandGroups().map(({ name, types }) => ({ name, items: commands(types) })),
    { name: forces("zone"), items: found("zone", zoneIds(view), zoneWords) },
    { name: forces("army"), items: found("army", Object.keys(view.armies), armyWords) },
  ].filter(({ items }) => items.length > 0);
}

export function Palette({ desk }: AtDesk) {
  const [query, setQuery] = useState("");
  const { view } = desk;
  const groups = search(view, query.trim());
  const first = query.trim() ? groups[0]?.items[0] : undefined;
  const nameOf = (type: Type) =>
    seeksWords(type, query.trim()) ? field("words") : commandName(type);
  const show = (section: Section) => {
    desk.open();
    desk.show(section);
  };
  const open = (item: NonNullable<typeof first>) => {
    if (!("type" in item)) desk.open(item);
    else if (seeksWords(item.type, query.trim())) desk.open(wordsTask(view));
    else if (item.type === "timetable") show("story");
    else if (item.type === "schedule") desk.open({ kind: "later" });
    else desk.open({ kind: "command", command: begun(view, item) });
  };
  return (
    <Dialog
      wide
      title={t("title")}
      onClose={() => desk.open()}
      onSubmit={() => first && open(first)}
    >
      <TextField
        autofocus={matchMedia("(hover: hover)").matches}
        label={t("search")}
        value={query}
        onChange={setQuery}
      />
      <div class="stack palette">
        {groups.map(({ name, items }) => (
          <section key={name} class="row" aria-label={name}>
            <h3 class="eyebrow">{name}</h3>
            {items.map((item) => (
              <Button
                key={"type" in item ? item.type : item.id}
                kind={item === first ? "primary" : "plain"}
                data-command={"type" in item ? item.type : undefined}
                onClick={() => open(item)}
              >
                {"type" in item ? nameOf(item.type) : <AccountLabel view={view} {...item} />}
              </Button>
            ))}
          </section>
        ))}
        {groups.length === 0 && <p class="muted">{forces("nothing")}</p>}
        <Button kind="quiet" icon="history" onClick={() => show("history")}>
          {t("mend")}
        </Button>
      </div>
    </Dialog>
  );
}
