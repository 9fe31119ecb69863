// A player's private area: cards and notes.
import { useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { LongTextField } from "../../../lib/ui/fields";
import type { AtTable } from "../variant";
import { commandNames } from "../words/commands";
import { Act } from "./act";
import { CommandButton } from "./command-button";
import { ItemGrid, itemsWhere } from "./items";
import { Part } from "./part";

const t = dictionary({
  en: {
    cards: "Your cards",
    none: "You hold nothing yet.",
    play: "Play",
    notes: "Notes",
    readers: "Only you and the GM can read them.",
  },
  fr: {
    cards: "Vos cartes",
    none: "Vous n’avez encore rien.",
    play: "Jouer",
    notes: "Notes",
    readers: "Seuls vous et le MJ pouvez les lire.",
  },
  ru: {
    cards: "Ваши карты",
    none: "У вас пока ничего нет.",
    play: "Сыграть",
    notes: "Заметки",
    readers: "Их видите только вы и ведущий.",
  },
  de: {
    cards: "Deine Karten",
    none: "Du hast noch nichts.",
    play: "Spielen",
    notes: "Notizen",
    readers: "Nur du und die SL könnt sie lesen.",
  },
});

function Notes({ table, player }: AtTable & { player: Id }) {
  const saved = table.view.players[player]?.notes ?? "";
  const [draft, setDraft] = useState<string>();
  const text = draft ?? saved;
  return (
    <>
      <LongTextField label={t("notes")} hint={t("readers")} value={text} onChange={setDraft} />
      <Act
        table={table}
        kind="plain"
        label={commandNames("write_notes")}
        command={text === saved ? undefined : { type: "write_notes", player, text }}
      />
    </>
  );
}

export function PrivateArea({ table, player }: AtTable & { player: Id }) {
  const { view } = table;
  const ids = itemsWhere(
    view,
    ({ holder, kind, gained_by }) =>
      holder === player || (kind === "technology" && !!gained_by?.includes(player)),
  );
  const foot = (item: Id) =>
    view.playable?.includes(item) && (
      <>
        <CommandButton
          table={table}
          label={t("play")}
          command={{ type: "play_item", player, item }}
        />
        <CommandButton table={table} command={{ type: "discard_item", player, item }} />
      </>
    );
  return (
    <>
      <Part title={t("cards")}>
        {ids.length > 0 ? <ItemGrid {...{ view, ids, foot }} /> : <p class="muted">{t("none")}</p>}
        <CommandButton table={table} icon="swap" command={{ type: "give_goods", player }} />
      </Part>

      <Notes {...{ table, player }} />
    </>
  );
}
