// In a large hall, a list of tables has a box to narrow it.
import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { TextField } from "../../../lib/ui/fields";
import { matches, zoneWords } from "../search";
import type { VegaView } from "../view";
import { playerName } from "../words";
import { t } from "./parts";

const MOST_SCROLLED = 40;

function wordsAt(view: VegaView, zone: Id): string {
  const players = view.zones[zone]?.armies.map((id) => playerName(view, id)) ?? [];
  return [zoneWords(view, zone), ...players].join(" ");
}

/** Enter puts the keyboard away. It must not send the form around the box. */
function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== "Enter") return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).blur();
}

/** Whether a table is wanted, by its name or a player on it, and the box to go above a list of `count`. */
export function useFinder(count: number) {
  const [value, onChange] = useState("");
  const box = (count > MOST_SCROLLED || value !== "") && (
    <TextField label={t("search")} enterkeyhint="search" {...{ value, onChange, onKeyDown }} />
  );
  return [
    (view: VegaView, zone: Id) => !value || matches(value, wordsAt(view, zone)),
    box,
  ] as const;
}
