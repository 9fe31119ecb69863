// Private messages between the players and the GM.

import type { GameEvent, Id } from "../../../lib/protocol";
import type { AnyView, AtTable } from "../variant";
import type { Message } from "../view";
import { GM } from "../view";
import { t } from "../words/screens";
import { CommandButton } from "./command-button";
import { OlderButton, useLog } from "./log";
import { Part } from "./part";
import { When } from "./when";
import { Who } from "./who";

/** When the GM, or else this player, last received a message. */
export function lastReceived(view: AnyView, gm: boolean): number | undefined {
  const times = Object.values(view.players)
    .flatMap(({ messages = {} }) => Object.values(messages))
    .flatMap(({ from_gm = false, at_ms }) => (from_gm === gm ? [] : [at_ms]));
  return times.length > 0 ? Math.max(...times) : undefined;
}

export function Messages({ table }: AtTable) {
  const { view, me, gm } = table;
  const log = useLog<GameEvent & Message & { player: Id }>(table, "message", 10);
  return (
    <Part title={t("messages")}>
      <CommandButton
        table={table}
        icon="send"
        label={t(gm ? "toPlayer" : "toGm")}
        command={me ? { type: "message", player: me } : { type: "message" }}
      />
      {log.lines.map(({ at_ms, player, subject, text, from_gm = false }, at) => (
        <article key={at} class={from_gm ? "inset letter from-gm" : "inset letter"}>
          <h3>{subject}</h3>
          <When table={table} ms={at_ms} />
          <p class="muted">
            <Who view={view} id={from_gm ? GM : player} /> →{" "}
            <Who view={view} id={from_gm ? player : GM} />
          </p>
          <p class="prose">{text}</p>
          {from_gm !== gm && (
            <div>
              <CommandButton
                table={table}
                label={t("answer")}
                command={{ type: "message", player, subject }}
                omit={["player"]}
              />
            </div>
          )}
        </article>
      ))}
      <OlderButton log={log} />
    </Part>
  );
}
