// The GM's first tab: who has sent orders, the press that resolves, and the stops on the way.

import { useState } from "preact/hooks";
import type { TwilightCommand } from "wire/twilight";
import { useKept } from "../../../lib/entry/bind";
import type { Of } from "../../../lib/entry/traits";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { Emblem } from "../../common/emblem";
import { engineCommands } from "../../common/engine-words";
import { SealedPanel } from "../../common/sealed-panel";
import { useOverlay } from "../board/overlay";
import { EntryButton, EntryDialog } from "../commands";
import { toggled } from "../lists";
import { CommandButton } from "../panels/command-button";
import { Part } from "../panels/part";
import { Who } from "../panels/who";
import type { AtTable } from "../variant";
import { itemName, playerName, sideOf } from "../words/names";
import type { Order } from "./order";
import { routesOf, sheetOf, systemsOf } from "./orders/draft";
import { Orders } from "./orders/orders";
import { OrderSummary } from "./orders/summary";
import { CardsInPlay, LatestReport } from "./reports/reports";
import type { ForumView } from "./view";
import { t } from "./words/screens";
import { term } from "./words/terms";

type Resolve = Of<TwilightCommand, "resolve">;

function Queued({ view, player, order }: { view: ForumView; player: Id; order: Order }) {
  return (
    <span class="order-text">
      <Who view={view} id={player} />
      <OrderSummary sheet={sheetOf(view, player)} order={order} />
    </span>
  );
}

function Queue({ table }: AtTable<ForumView>) {
  const { campaign, view } = table;
  const done = view.forum.paused?.done ?? 0;
  const [asked, ask] = useState<{ title: string; command: Resolve }>();
  const queue = (view.forum.queue ?? []).flatMap(({ player, order: at }) => {
    const order = view.sealed.seats?.[player]?.orders?.[at];
    return order ? [{ player, order }] : [];
  });
  const tags = queue.flatMap(({ player, order }, at) =>
    systemsOf(view, order).map((id) => [id, { text: `${done + at + 1}`, player }]),
  );
  useOverlay({
    routes: queue.flatMap(({ player, order }) => routesOf(player, order)),
    // Of several activations of one system, the next shows.
    tags: Object.fromEntries(tags.reverse()),
  });
  const [next] = queue;
  if (!next) return null;
  const stop = (title: string, more: Partial<Resolve>) =>
    ask({ title, command: { type: "resolve", ...more } });
  return (
    <Part title={t("queue")}>
      <small class="muted">{t("queueHint")}</small>
      <ol class="orders">
        {queue.map(({ player, order }, at) => {
          const title = t("upTo", { n: done + at + 1 });
          return (
            <li key={done + at} class="sealed-order order-head">
              <span class="rank">{done + at + 1}</span>
              <Queued {...{ view, player, order }} />
              <Button
                icon="pause"
                label={title}
                onClick={() => stop(title, { activations: at + 1 })}
              />
            </li>
          );
        })}
      </ol>
      <Button
        kind="quiet"
        icon="close"
        onClick={() => stop(term("skip"), { activations: 1, skip: true })}
      >
        {term("skip")}
      </Button>
      {asked && (
        <EntryDialog campaign={campaign} kind="primary" {...asked} onClose={() => ask(undefined)}>
          <CardsInPlay table={table} />
          {asked.command.skip && <Queued view={view} {...next} />}
          <Notice tone={view.forum.paused ? "info" : "warn"}>
            {t(view.forum.paused ? "queueHint" : "locks")}
          </Notice>
        </EntryDialog>
      )}
    </Part>
  );
}

function Resolving({ table, onSeat }: AtTable<ForumView> & { onSeat(player: Id): void }) {
  const { campaign, view } = table;
  const { rulings = [], paused } = view.forum;
  const [met = [], setMet] = useKept<string[]>(campaign, "granted");
  const key = ({ player, item }: { player: Id; item: Id }) =>
    `${view.sealed.round} ${player} ${item}`;
  if (paused)
    return (
      <EntryButton
        campaign={campaign}
        command={{ type: "resolve" }}
        button={{ icon: "play", kind: "primary" }}
      >
        {t("goOn")}
      </EntryButton>
    );
  const granted =
    rulings.length > 0 ? rulings.filter((claim) => met.includes(key(claim))) : undefined;
  const clock = view.clock.running ? "pause" : "start";
  const judging = rulings.length > 0 && (
    <Part title={t("rulings")}>
      <small class="muted">{t("rulingsHint")}</small>
      {rulings.map((claim) => (
        <CheckField
          key={key(claim)}
          label={
            <>
              <Who view={view} id={claim.player} /> · {itemName(view, claim.item)}
            </>
          }
          hint={view.items[claim.item]?.text}
          value={met.includes(key(claim))}
          onChange={() => setMet(toggled(met, key(claim)))}
        />
      ))}
    </Part>
  );
  return (
    <>
      <SealedPanel
        {...{ campaign, view, onSeat }}
        sealed={view.sealed}
        held={t("waits")}
        name={(id) => playerName(view, id)}
        mark={(id) => <Emblem of={sideOf(view, id)} />}
        resolve={{ type: "resolve", granted } satisfies Resolve}
        resolveFields={
          <>
            <CardsInPlay table={table} />
            {judging}
          </>
        }
      />
      {judging}
      {(!!view.sealed.deadline_ms || clock === "start") && (
        <CommandButton table={table} label={engineCommands(clock)} command={{ type: clock }} />
      )}
    </>
  );
}

/** To be keyed by the round. */
export function Desk({ table }: AtTable<ForumView>) {
  const [player, setPlayer] = useState<Id>();
  if (player)
    return (
      <>
        <Button kind="quiet" icon="back" onClick={() => setPlayer(undefined)}>
          {t("back")}
        </Button>
        <Orders {...{ table, player }} />
      </>
    );
  return (
    <>
      <CardsInPlay table={table} />
      {!table.view.over && <Resolving table={table} onSeat={setPlayer} />}
      <Queue table={table} />
      <LatestReport table={table} />
    </>
  );
}
