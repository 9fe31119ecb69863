// A player's games: those to confirm, those played, and their stories.
import { useState } from "preact/hooks";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { Notice } from "../../../../lib/ui/notice";
import { GameFields, type Report, StoryField } from "../../season/fields";
import { GameSummary, Stories } from "../../season/game";
import { dayOf, gamesIn, type Listed, playsIn } from "../../season/model";
import { t as season } from "../../season/words";
import { playerName } from "../../words";
import { OrderDialog, orderName } from "../order-dialog";
import { Card } from "../parts";
import { campaign, can, type GameTask, order, type Seat, type Seated } from "../seat";
import { t } from "./words";

const AT_FIRST = 3;

type AtGame = Seated & { game: Listed };

const reporter = ({ view }: Seat, { sides }: Listed) => playerName(view, sides[0].armies[0] ?? "");

export const toConfirm = ({ view, me }: Seat) =>
  gamesIn(view).filter(({ awaits }) => awaits === me.army);

function Opens({ seat, game, kind, text }: AtGame & { kind: GameTask["kind"]; text?: string }) {
  return (
    can(seat, kind) && (
      <Button
        kind={kind === "confirm_game" ? "primary" : "plain"}
        onClick={() => seat.start({ kind, game: game.id })}
      >
        {text ?? orderName(kind)}
      </Button>
    )
  );
}

export function ConfirmCard({ seat, game }: AtGame) {
  const { view } = seat;
  return (
    <Card title={t("confirm")} tone="warn" class="play-confirm">
      <p>{t("isRight", { player: reporter(seat, game) })}</p>
      <GameSummary {...{ view, game }} />
      <div class="row play-buttons">
        <Opens {...{ seat, game }} kind="confirm_game" />
        <Opens {...{ seat, game }} kind="drop_game" />
      </div>
    </Card>
  );
}

function Actions({ seat, game }: AtGame) {
  const { view, me } = seat;
  if (!playsIn(game, me.army)) return null;
  return (
    <>
      {game.awaits && (
        <Notice icon="clock">
          {season("reported", { player: playerName(view, game.awaits) })}
        </Notice>
      )}
      <div class="row play-buttons">
        <Opens {...{ seat, game }} kind="story" text={game.stories?.[me.army] && t("change")} />
        {game.awaits && <Opens {...{ seat, game }} kind="drop_game" text={t("withdraw")} />}
      </div>
    </>
  );
}

/** `games` are the oldest first, and are shown the other way round. */
function GameList({ seat, games }: Seated & { games: Listed[] }) {
  const [count, setCount] = useState(AT_FIRST);
  const { view } = seat;
  const n = games.length - count;
  if (games.length === 0) return null;
  return (
    <>
      <ol class="plain-list game-list">
        {games
          .slice(-count)
          .reverse()
          .map((game) => (
            <li key={game.id}>
              <GameSummary {...{ view, game }}>
                <Stories {...{ view, game }} />
                <Actions {...{ seat, game }} />
              </GameSummary>
            </li>
          ))}
      </ol>
      {n > 0 && <Button onClick={() => setCount(count * 4)}>{t("earlier", { n })}</Button>}
    </>
  );
}

export function GamesCard({ seat }: Seated) {
  const { view, me } = seat;
  const games = gamesIn(view).filter(
    (game) => playsIn(game, me.army) && game.status !== "open" && game.awaits !== me.army,
  );
  const recording = can(seat, "report_game");
  if (!recording && games.length === 0) return null;
  return (
    <Card title={t("yours")} class="play-games">
      {recording && games.length === 0 && <p class="muted">{t("recordWhy")}</p>}
      {recording && (
        <Button icon="plus" onClick={() => seat.start({ kind: "report_game" })}>
          {orderName("report_game")}
        </Button>
      )}
      <GameList {...{ seat, games }} />
    </Card>
  );
}

export function Chronicle({ seat }: Seated) {
  const games = gamesIn(seat.view).filter(({ stories, awaits }) => stories && !awaits);
  if (games.length === 0) return null;
  return (
    <Card title={t("chronicle")}>
      <GameList {...{ seat, games }} />
    </Card>
  );
}

/** `first` is a report that was refused in the outbox. */
export function RecordDialog({ seat, first }: Seated & { first?: Report }) {
  const { view, me } = seat;
  const [draft, onChange] = useState<Report>(
    first ?? { type: "report_game", army: me.army, on: dayOf(campaign.now()) },
  );
  const { opponent, outcome } = draft;
  const command = opponent && outcome ? { ...draft, army: me.army, opponent, outcome } : undefined;
  return (
    <OrderDialog
      {...{ seat, command }}
      type="report_game"
      confirm={t("send")}
      foretell={({ events }) =>
        events.some(({ type }) => type === "game_played")
          ? t("confirms")
          : t("recorded", { player: playerName(view, opponent ?? "") })
      }
    >
      <GameFields {...{ view, onChange }} command={draft} />
    </OrderDialog>
  );
}

function commandOf(seat: Seat, kind: GameTask["kind"], game: Id, text: string) {
  if (kind === "story") return order(seat, kind, { game, text });
  if (kind === "drop_game") return order(seat, kind, { game });
  return order(seat, kind, { game, story: text || undefined });
}

export function GameDialog({ seat, kind, game: id }: Seated & GameTask) {
  const { view, me } = seat;
  // It stays as it was read: that is what the player answers.
  const [game] = useState(view.games?.[id]);
  const [text, setText] = useState(game?.stories?.[me.army] ?? "");
  const dropping = kind === "drop_game";
  const title = dropping && game?.awaits !== me.army ? t("withdraw") : orderName(kind);
  return (
    <OrderDialog
      {...{ seat, title }}
      type={kind}
      kind={dropping ? "warn" : "primary"}
      confirm={kind === "story" ? t("send") : title}
      command={commandOf(seat, kind, id, text)}
    >
      {game && <GameSummary {...{ view, game }} />}
      {dropping ? <p>{t("dropWhy")}</p> : <StoryField value={text} onChange={setText} />}
    </OrderDialog>
  );
}
