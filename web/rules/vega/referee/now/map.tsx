// V4: a move is two taps, the army and then one of the places lit for it.

import { useEffect, useState } from "preact/hooks";
import type { VegaCommand } from "wire/vega";
import { merged } from "../../../../lib/entry/bind";
import type { Of } from "../../../../lib/entry/traits";
import { useNow } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { preference, useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { CheckField } from "../../../../lib/ui/fields";
import { Tabs } from "../../../../lib/ui/tabs";
import { common } from "../../../../lib/ui/words";
import type { Chip } from "../../chart/arrange";
import { Chart } from "../../chart/chart";
import { Emblem } from "../../chart/emblem";
import { inOrder, isVast } from "../../chart/model";
import { numberOf } from "../../chart/names";
import { usePlanetTabs } from "../../chart/planet-tabs";
import { sideTint } from "../../labels";
import type { Place } from "../../view";
import { placeName } from "../../words";
import { field } from "../../words/commands";
import { sendNow } from "../commands/editor";
import { marked, movesOf } from "../commands/offers";
import { type AtDesk, type Desk, roomy } from "../desk";
import { openForm } from "../entry/buttons";
import { Turn, Who } from "./turn";

const t = dictionary("vega.referee.now.map", {
  planets: "[Planets]",
  where: "Tap a lit place",
  offTurn: "Out of turn: to be confirmed",
  details: "Details",
  beyond: "On other [planets]",
});

const FINGER = 44;
const endsTurn = preference("desk.move-ends-turn", true);

function InHand(props: AtDesk & { id: Id; take: boolean; onTake(take: boolean): void }) {
  const { desk, id } = props;
  const { view } = desk;
  const ends = useStore(endsTurn);
  const offTurn = view.choices?.armies[id]?.out_of_turn.includes("move");
  return (
    <section
      class="row turn turn-held tinted"
      style={sideTint(view, view.armies[id]?.alliance)}
      aria-label={t("where")}
    >
      <div class="turn-who">
        <p class="eyebrow">{t(offTurn ? "offTurn" : "where")}</p>
        <Who {...{ desk, id }} />
      </div>
      <div class="row turn-actions turn-options">
        <CheckField label={field("take")} value={props.take} onChange={props.onTake} />
        {!offTurn && (
          <CheckField label={field("end_turn")} value={ends} onChange={(on) => endsTurn.set(on)} />
        )}
      </div>
      <div class="row turn-actions">
        <Button icon="info" label={t("details")} onClick={() => desk.open({ kind: "army", id })} />
        <Button icon="close" label={common("cancel")} onClick={() => desk.hold()} />
      </div>
    </section>
  );
}

function move(desk: Desk, army: Id, to: Place, take: boolean): void {
  const wanted: Of<VegaCommand, "move"> = { type: "move", army, to, ...(!take && { take }) };
  const command = marked(desk.view, wanted);
  desk.hold();
  if (command.out_of_turn) openForm(desk, command);
  else void sendNow(desk.campaign, merged(command, { end_turn: endsTurn.value || undefined }));
}

/** An army that cannot move is put down, as is one that its player has just moved. */
function useHeld({ view, held, hold }: Desk): Id | undefined {
  const { at } = view.armies[held ?? ""] ?? {};
  const movable = movesOf(view, held).length > 0;
  const [from, setFrom] = useState({ held, at });
  useEffect(() => {
    if (held && (!movable || (from.held === held && from.at !== at))) hold();
    setFrom({ held, at });
  }, [held, at, movable]);
  return movable ? held : undefined;
}

/** Chips crowd, and a finger on a crowd opens its list: the army that is to move gets its own. */
function Handle({ chip, onTap }: { chip?: Chip; onTap(): void }) {
  if (!chip) return null;
  const box = { x: chip.x - FINGER / 2, y: chip.y - FINGER / 2, width: FINGER, height: FINGER };
  // biome-ignore lint/a11y/noStaticElementInteractions: the keyboard has the turn's Move button.
  return <rect class="now-handle" {...box} onClick={onTap} />;
}

function Board(props: AtDesk & { planet?: Id; held?: Id; take: boolean }) {
  const { desk, planet, held, take } = props;
  const { view } = desk;
  const { turn, moved } = view.round;
  const mover = moved ? undefined : turn;
  const pickArmy = (id: Id) => {
    if (id === held) desk.hold();
    else if (movesOf(view, id).length > 0) desk.hold(id);
    else desk.open({ kind: "army", id });
  };
  const pick = (place: Place) => {
    if (held) move(desk, held, place, take);
    else if (mover && view.armies[mover]?.at === place) pickArmy(mover);
    else if (view.zones[place]) desk.open({ kind: "zone", id: place });
  };
  const ringed = held ?? turn;
  return (
    <Chart
      view={view}
      planet={planet}
      now={useNow(desk.campaign, 5000)}
      marked={ringed ? [ringed] : []}
      lit={held ? movesOf(view, held) : undefined}
      onPick={pick}
      onPickArmy={pickArmy}
      overlay={(_, { chips }) =>
        mover &&
        !held && (
          <Handle
            chip={chips.find(({ armies }) => armies.includes(mover))}
            onTap={() => pickArmy(mover)}
          />
        )
      }
    />
  );
}

/** The tables within reach that the planet on show leaves out, so that these too take one tap. */
function Beyond({ desk, held, take, planet }: AtDesk & { held: Id; take: boolean; planet: Id }) {
  const { view } = desk;
  const targets = movesOf(view, held);
  const zones = inOrder(view.zones).filter(
    (zone) => zone.planet !== planet && targets.includes(zone.id),
  );
  if (zones.length === 0) return null;
  return (
    <fieldset class="field now-beyond">
      <legend class="visually-hidden">{t("beyond")}</legend>
      {zones.map(({ id, owner }) => (
        <Button
          key={id}
          class="numeral"
          label={placeName(view, id)}
          onClick={() => move(desk, held, id, take)}
        >
          {numberOf(view, id)}
          {owner && <Emblem alliance={view.alliances[owner]} />}
        </Button>
      ))}
    </fieldset>
  );
}

/** The first of a double tap takes up the army, and puts a tick or a lit place under the second. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

/** A phone or a vast map shows one planet at a time, and follows the army that is to move. */
export function MapPanel({ desk }: AtDesk) {
  const { view } = desk;
  const whole = useStore(roomy) && !isVast(view);
  const held = useHeld(desk);
  const [take, onTake] = useState(true);
  const planets = usePlanetTabs(view, held ?? view.round.turn);
  useEffect(() => onTake(true), [held]);
  return (
    <div class="stack now-map" onClickCapture={held ? ignoreSecondTap : undefined}>
      {held ? <InHand {...{ desk, take, onTake }} id={held} /> : <Turn desk={desk} />}
      {!whole && <Tabs label={t("planets")} {...planets} />}
      <section class="now-chart" aria-label={field("map")}>
        <Board {...{ desk, held, take }} planet={whole ? undefined : planets.value} />
      </section>
      {held && !whole && <Beyond {...{ desk, held, take }} planet={planets.value} />}
    </div>
  );
}
