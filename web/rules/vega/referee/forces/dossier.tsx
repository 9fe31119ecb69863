// One army, table or alliance: its facts and secrets, what can be done with it, and its statement.

import { schemas } from "wire/vega";
import type { Id } from "../../../../lib/protocol";
import { duration } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { Dialog } from "../../../../lib/ui/dialog";
import type { Account } from "../../labels";
import { AccountLabel, AllianceLabel, ArmyLabel, PlaceLabel } from "../../labels";
import { decimal, scoreParts } from "../../score/figures";
import { marksText } from "../../score/players";
import { t as scoring } from "../../score/words";
import { traits } from "../../traits";
import type { Battle, VegaView } from "../../view";
import { planetName, term } from "../../words";
import { commandName, field } from "../../words/commands";
import { amount, heading } from "../../words/own";
import { Statement } from "../../words/statement";
import { COMMANDS, draftsOf, hasField, type Type, type VegaDraft } from "../commands/editor";
import { movesOf, ordersOf } from "../commands/offers";
import type { AtDesk, Desk } from "../desk";
import { FormButtons } from "../entry/buttons";
import { PageLink } from "../hall/event";
import { resultOf } from "../now/battle";
import type { Fact } from "../parts";
import { Countdown, Facts, Opener } from "../parts";
import { wishText } from "../people/player";
import { t as people } from "../people/words";
import { Scenario, TableButtons } from "../story/briefs";
import { ObjectiveList } from "../story/objectives";
import { figure, Veil } from "../veil";
import { holdings, yieldText } from "./lists";
import { t } from "./words";

/** `play` is what the game offers now. */
interface Contents {
  facts: Fact[];
  play: VegaDraft[];
}

function ofArmy({ view, campaign }: Desk, id: Id): Contents | undefined {
  const army = view.armies[id];
  if (!army) return undefined;
  const place = (at?: Id) => at && <PlaceLabel view={view} id={at} />;
  const { waiting_since_ms: since, asks } = army;
  const pairs = since !== undefined && !army.engaged && !view.finished;
  return {
    facts: [
      [field("commander"), army.commander],
      [field("alliance"), <AllianceLabel view={view} id={army.alliance} />],
      [t("at"), army.retired ? term("retired") : army.away ? people("away") : place(army.at)],
      [people("played"), army.games],
      [people("waiting"), since !== undefined && duration(campaign.now() - since)],
      [field("for"), asks && wishText(view, asks)],
      [t("carried"), amount("px", figure(army.px))],
      [t("reveal"), term(army.reveal)],
      [field("points"), army.points],
      [t("marks"), marksText(view, army)],
      [term("contingent"), place(army.contingent)],
      [t("plan"), army.plan?.to === "stay" ? field("stay") : place(army.plan?.to)],
    ],
    // It moves on the map, and its sheets are entered at their table.
    play: [
      ...ordersOf(view, id).filter(({ type }) => type !== "move" && !hasField(type, "vp")),
      ...draftsOf(pairs ? [{ type: "pair", attacker: id }] : []),
    ],
  };
}

function battleFacts(view: VegaView, battle: Battle): Fact[] {
  const side = (id?: Id) => id && <AllianceLabel view={view} id={id} />;
  return [
    [term("attacker"), side(battle.attacker)],
    [term("defender"), side(battle.defender)],
    [field("weather"), battle.weather && term(battle.weather)],
    [t("sheltered"), side(battle.sheltered)],
    [commandName("comms"), battle.comms_used ? t("used") : side(battle.comms)],
  ];
}

function battlePlay(view: VegaView, zone: Id): VegaDraft[] {
  const { open = [], comms = [] } = view.choices?.battles[zone] ?? {};
  return draftsOf([
    ...open.map((type) => (type === "result" ? resultOf(view, zone) : { type, zone })),
    ...comms.slice(0, 1).map((army) => ({ type: "comms", army })),
  ]);
}

/** While a battle is pending, each army in it has its way out beside its name. */
function Present({ desk, zone }: AtDesk & { zone: Id }) {
  const { view } = desk;
  const { armies: here = [] } = view.zones[zone] ?? {};
  const lenders = Object.keys(view.battles[zone]?.contingents ?? {});
  const waysOut = (id: Id) =>
    ordersOf(view, id).filter(({ type }) => here.includes(id) && hasField(type, "shares"));
  return (
    <ul class="plain-list dossier-present" aria-label={t("present")}>
      {[...new Set([...here, ...lenders])].map((id) => (
        <li key={id} class="line">
          <Opener {...{ desk, id }} kind="army">
            <ArmyLabel view={view} id={id} />
          </Opener>
          <FormButtons desk={desk} commands={waysOut(id)} />
        </li>
      ))}
    </ul>
  );
}

function ofZone(desk: Desk, id: Id): Contents | undefined {
  const { view } = desk;
  const [zone, battle] = [view.zones[id], view.battles[id]];
  if (!zone) return undefined;
  return {
    facts: [
      [t("state"), zone.closed && t("closed")],
      [t("planet"), planetName(view, zone.planet)],
      [t("owner"), zone.owner ? <AllianceLabel view={view} id={zone.owner} /> : t("unclaimed")],
      [field("yield"), yieldText(zone)],
      [t("stock"), amount("px", zone.stock)],
      [t("next"), zone.next_ms !== undefined && <Countdown desk={desk} to={zone.next_ms} />],
      [field("recovery"), zone.recovery || undefined],
      [t("features"), zone.features.map((feature) => term(feature)).join(", ")],
      [t("forecast"), zone.forecast && term(zone.forecast)],
      [t("free"), battle?.free_ms !== undefined && <Countdown desk={desk} to={battle.free_ms} />],
      ...(battle ? battleFacts(view, battle) : []),
    ],
    play: battlePlay(view, id),
  };
}

function ofAlliance({ view }: Desk, id: Id): Contents {
  const alliance = view.alliances[id];
  const { rank, pp, score } = alliance ?? {};
  const facts: Fact[] = [
    [t("rank"), rank],
    [heading("pp"), pp],
    [
      scoring("score"),
      alliance && view.columns && `${decimal(score)} (${scoreParts(view, alliance)})`,
    ],
    [t("holdings"), holdings(view, id)],
  ];
  return { facts, play: [] };
}

const CONTENTS = { army: ofArmy, zone: ofZone, alliance: ofAlliance };

function MoveButton({ desk, id }: AtDesk & { id: Id }) {
  if (movesOf(desk.view, id).length === 0) return null;
  const hold = () => {
    desk.open();
    desk.hold(id);
  };
  return (
    <Button kind="primary" icon="arrow" onClick={hold}>
      {commandName("move")}
    </Button>
  );
}

const isHand = (type: Type) =>
  traits[type].group === "hand" || type === "message" || type === "objective";

/** The referee's hand: those of its commands that can name this army, table or alliance now. */
function handOf(view: VegaView, kind: Account, id: Id): VegaDraft[] {
  const applies = (type: Type) => {
    if (view.finished) return type === "adjust" || type === "message";
    if (kind === "army" && view.armies[id]?.retired) return type === "set_army" || type === "back";
    // The game offers these two when they apply.
    if (type === "away" || type === "back") return false;
    return !hasField(type, "if_battle") || id in view.battles;
  };
  return COMMANDS.filter(({ type }) => isHand(type) && applies(type))
    .filter(({ type }) => schemas[type].properties?.[kind]?.["x-of"])
    .map((blank) => ({ ...blank, [kind]: id }));
}

export function Dossier({ desk, kind, id }: AtDesk & { kind: Account; id: Id }) {
  const { view, campaign } = desk;
  const { facts = [], play = [] } = CONTENTS[kind](desk, id) ?? {};
  return (
    <Dialog wide title={<AccountLabel {...{ view, kind, id }} />} onClose={() => desk.open()}>
      <div class="auto-grid dossier">
        <div class="stack">
          <div class="row">
            {kind === "army" && <MoveButton {...{ desk, id }} />}
            <FormButtons desk={desk} commands={play} />
          </div>
          {kind === "zone" && <Scenario desk={desk} zone={id} />}
          {kind === "zone" && <Present desk={desk} zone={id} />}
          {kind === "zone" && <ObjectiveList desk={desk} zone={id} />}
          <Facts facts={facts} />
          <h3 class="eyebrow">{t("hand")}</h3>
          <div class="row">
            <FormButtons desk={desk} commands={handOf(view, kind, id)} />
            {kind === "zone" && !view.finished && <TableButtons desk={desk} zone={id} />}
            {kind === "army" && <PageLink desk={desk} page="print" army={id} />}
          </div>
        </div>
        <section aria-label={t("statement")}>
          <Veil>
            <Statement campaign={campaign} account={`${kind}:${id}`} />
          </Veil>
        </section>
      </div>
    </Dialog>
  );
}
