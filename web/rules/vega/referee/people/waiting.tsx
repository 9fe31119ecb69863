// V16: who has no game, longest first, each with the game that the server suggests.
import "./people.css";
import { useNow } from "../../../../lib/hooks";
import type { Id } from "../../../../lib/protocol";
import { preference, useStore } from "../../../../lib/store";
import { duration } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Icon } from "../../../../lib/ui/icon";
import { dotted, shortPlace } from "../../labels";
import { armyIds } from "../../options";
import type { Suggestion, VegaView } from "../../view";
import { playerName, term } from "../../words";
import { span } from "../../words/command-text";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { Opener } from "../parts";
import { CheckInButton } from "./check-in";
import { PlayerLabel, wishText } from "./player";
import { t } from "./words";

/** So many leave room for the battles on a laptop. */
const FOLDED = 3;
const unfolded = preference("desk.waiting", false);

type Props = AtDesk & { id: Id; now: number };

const isLate = (view: VegaView, id: Id, now: number) =>
  (view.armies[id]?.too_long_ms ?? Infinity) <= now;

/** It stands out once, beside whoever has waited longest, and a makeshift only in its time. */
function Suggested({ desk, id, now, command, armies, met, from_ms = 0 }: Props & Suggestion) {
  const { view } = desk;
  const side = (army: Id) => view.armies[army]?.alliance;
  const foe = armies.find((other) => side(other) !== side(id));
  return (
    <Button
      class="waiter-game"
      kind={armies[0] === id && from_ms <= now ? "primary" : "plain"}
      onClick={() => desk.open({ kind: "command", command })}
    >
      <span class="clip">{foe ? t("against", { name: playerName(view, foe) }) : t("lend")}</span>{" "}
      <small class="clip">{dotted(shortPlace(view, command.zone), met && t("rematch"))}</small>
    </Button>
  );
}

function Waiter(props: Props) {
  const { desk, id, now } = props;
  const { view } = desk;
  const { games = 0, waiting_since_ms = now, asks, engaged } = view.armies[id] ?? {};
  const suggestion = view.choices?.suggestions.find(({ armies }) => armies.includes(id));
  const late = isLate(view, id, now);
  return (
    <li class="line waiter" data-army={id} data-late={late || undefined}>
      <Opener {...{ desk, id }} kind="army">
        <PlayerLabel view={view} id={id} />
        <small class="clip">
          <b class="waiter-time">
            {late && <Icon name="alert" />} {duration(now - waiting_since_ms)}
          </b>
          {" · "}
          {dotted(
            t("games", { n: games }),
            engaged && term("spectator"),
            asks && wishText(view, asks),
          )}
        </small>
      </Opener>
      {suggestion && <Suggested {...props} {...suggestion} />}
      {!suggestion && !engaged && (
        <FormButton
          desk={desk}
          icon="swap"
          label={t("pair", { name: playerName(view, id) })}
          command={{ type: "pair", attacker: id }}
        />
      )}
    </li>
  );
}

function Absent({ desk }: AtDesk) {
  const { view } = desk;
  const away = armyIds(view).filter((id) => view.armies[id]?.away);
  if (away.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{t("away")}</h3>
      <ul class="plain-list waiters absent">
        {away.map((id, row) => (
          <li key={id} class="line" data-army={id}>
            <Opener {...{ desk, id }} kind="army">
              <PlayerLabel view={view} id={id} />
            </Opener>
            <TapButton {...{ desk, row }} command={{ type: "back", army: id }}>
              {t("return")}
            </TapButton>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Unless it is `prominent`, it is one line until it is asked for. */
export function Waiting({ desk, prominent }: AtDesk & { prominent?: boolean }) {
  const { view } = desk;
  const { waiting } = view.hall;
  const now = useNow(desk.campaign, 1000);
  const whole = useStore(unfolded);
  const shown = whole ? waiting : waiting.slice(0, prominent ? FOLDED : 0);
  const late = waiting.filter((id) => isLate(view, id, now)).length;
  return (
    <section class="stack waiting clip-labels" aria-label={t("waiting")}>
      <div class="line waiting-head">
        <h2>
          {t("waiting")} <span class="muted">{waiting.length}</span>
        </h2>
        {late > 0 && (
          <span class="chip tone-danger">
            {t("overLimit", { n: late, limit: span(view.settings.wait_s) })}
          </span>
        )}
        <Button kind="quiet" aria-expanded={whole} onClick={() => unfolded.set(!whole)}>
          {t(whole ? "fewer" : "all")}
        </Button>
      </div>
      {whole && waiting.length === 0 && <p class="muted">{t("nobody")}</p>}
      <ol class="plain-list waiters">
        {shown.map((id) => (
          <Waiter key={id} {...{ desk, id, now }} />
        ))}
      </ol>
      {whole && <Absent desk={desk} />}
      {whole && (
        <div class="row">
          <FormButton desk={desk} command={{ type: "pair" }} />
          <CheckInButton desk={desk} />
        </div>
      )}
    </section>
  );
}
