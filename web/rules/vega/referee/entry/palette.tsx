// Every command, and any army or table, by a few letters of its name.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Dialog } from "../../../../lib/ui/dialog";
import { TextField } from "../../../../lib/ui/fields";
import { ArmyLabel, PlaceLabel } from "../../labels";
import { armyIds, zoneIds } from "../../options";
import { GROUPS, traits } from "../../traits";
import { commandName } from "../../words/commands";
import { begun } from "../commands/command-form";
import { COMMANDS } from "../commands/editor";
import type { AtDesk, Desk, Task } from "../desk";
import { armyWords, closestFirst, matches, zoneWords } from "../search";

const t = dictionary("vega.referee.entry.palette", {
  title: "Commands",
  search: "A command, an army or a table",
  nothing: "Nothing has that name.",
  turns: "Turns",
  battles: "Battles",
  hand: "The referee’s hand",
  proxy: "On a player’s behalf",
  clock: "Clock",
  event: "Event",
  armies: "Armies",
  zones: "Tables",
  mend: "To void, amend or backdate an entry, open the history",
});

interface Item {
  id: Id;
  label: ComponentChildren;
  task(): Task;
}

/** Armies and tables are many, and appear only once something is typed. */
function search({ view }: Desk, query: string) {
  const commands = (group: string) =>
    COMMANDS.filter(
      ({ type }) => traits[type].group === group && matches(query, commandName(type)),
    ).map(
      (blank): Item => ({
        id: blank.type,
        label: commandName(blank.type),
        task: () => ({ kind: "command", command: begun(view, blank) }),
      }),
    );
  const zones = closestFirst(query, query ? zoneIds(view) : [], (id) => zoneWords(view, id)).map(
    (id): Item => ({
      id,
      label: <PlaceLabel {...{ view, id }} />,
      task: () => ({ kind: "zone", id }),
    }),
  );
  const armies = closestFirst(query, query ? armyIds(view) : [], (id) => armyWords(view, id)).map(
    (id): Item => ({
      id,
      label: <ArmyLabel {...{ view, id }} />,
      task: () => ({ kind: "army", id }),
    }),
  );
  return [
    ...GROUPS.map((name) => ({ name, items: commands(name) })),
    { name: "zones" as const, items: zones },
    { name: "armies" as const, items: armies },
  ].filter(({ items }) => items.length > 0);
}

export function Palette({ desk }: AtDesk) {
  const [query, setQuery] = useState("");
  const groups = search(desk, query.trim());
  const first = query.trim() ? groups[0]?.items[0] : undefined;
  const toHistory = () => {
    desk.open();
    desk.show("history");
  };
  return (
    <Dialog
      wide
      title={t("title")}
      onClose={() => desk.open()}
      onSubmit={() => first && desk.open(first.task())}
    >
      <TextField
        autofocus={matchMedia("(hover: hover)").matches}
        label={t("search")}
        value={query}
        onChange={setQuery}
      />
      <div class="palette">
        {groups.map(({ name, items }) => (
          <section key={name} aria-label={t(name)}>
            <h3 class="eyebrow">{t(name)}</h3>
            {items.map((item) => (
              <Button
                key={item.id}
                kind={item === first ? "primary" : "plain"}
                data-command={GROUPS.some((group) => group === name) ? item.id : undefined}
                onClick={() => desk.open(item.task())}
              >
                {item.label}
              </Button>
            ))}
          </section>
        ))}
        {groups.length === 0 && <p class="muted">{t("nothing")}</p>}
        <Button kind="quiet" icon="history" onClick={toHistory}>
          {t("mend")}
        </Button>
      </div>
    </Dialog>
  );
}
