// A player's private area: cards and notes.

import { useEffect } from "preact/hooks";
import { useKept } from "../../../lib/entry/bind";
import type { Id } from "../../../lib/protocol";
import { LongTextField } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { EntryButton } from "../commands";
import type { AtTable } from "../variant";
import { commandNames } from "../words/commands";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { ItemGrid, itemsWhere } from "./items";
import { Part } from "./part";

/** The draft stays until the server holds the same text. `over` are the texts that its author knows. */
function Notes({ table: { campaign, view }, player }: AtTable & { player: Id }) {
  const saved = view.players[player]?.notes ?? "";
  const [draft, keep] = useKept<{ over: string[]; text: string }>(campaign, `${player}.notes`);
  const { over = [saved], text = saved } = draft ?? {};
  const isSaved = text === saved;
  useEffect(() => (isSaved && draft ? keep() : undefined), [isSaved, draft?.text]);
  return (
    <>
      <LongTextField
        label={t("notes")}
        hint={t("readers")}
        value={text}
        onChange={(next) => keep({ over, text: next })}
      />
      {!over.includes(saved) && !isSaved && (
        <Notice tone="warn">
          {t("elsewhere")} <q class="prose">{saved}</q>
        </Notice>
      )}
      <EntryButton
        onSent={() => keep({ over: [...over, saved, text], text })}
        campaign={campaign}
        command={isSaved ? undefined : { type: "write_notes", player, text }}
      >
        {commandNames("write_notes")}
      </EntryButton>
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
        {ids.length > 0 ? (
          <ItemGrid {...{ view, ids, foot }} />
        ) : (
          <p class="muted">{t("noCards")}</p>
        )}
        <CommandButton table={table} icon="swap" command={{ type: "give_goods", player }} />
      </Part>

      <Notes {...{ table, player }} />
    </>
  );
}
