// One army, table or alliance: its facts and secrets, what can be done with it, and its statement.
import type { Command, Id } from "../../../../lib/protocol";
import { Button, LinkButton } from "../../../../lib/ui/button";
import { Dialog } from "../../../../lib/ui/dialog";
import { AllianceLabel, ArmyLabel, PlaceLabel } from "../../labels";
import type { Army, Battle, VegaView } from "../../view";
import { planetName, term } from "../../words";
import { field } from "../../words/commands";
import { Statement } from "../../words/statement";
import { commandName } from "../commands";
import { armyCommand } from "../commands/catalogue";
import { armyIds, commsUsers, moveTargets, supplies } from "../commands/choices";
import type { Account, AtDesk, Desk } from "../desk";
import { FormButton } from "../entry/buttons";
import { Countdown, type Fact, Facts } from "../facts";
import { resultOf } from "../now/battle";
import { figure, Veil } from "../veil";
import { holdings, yieldText } from "./lists";
import { t } from "./words";

/** `play` is what the game offers now, and `hand` what a referee can always do. */
interface Contents {
  facts: Fact[];
  play: Command[];
  hand: string[];
}

const among = (types: unknown[]) => types.filter((type) => typeof type === "string");

const wayOut = ({ armies }: Battle, id: Id) =>
  armies[id]?.retreats.length ? "retreat" : "extract";

function armyPlay(view: VegaView, id: Id, { at, contingent, plan }: Army): string[] {
  const battle = view.battles[at];
  return among([
    battle?.phase === "pending" && wayOut(battle, id),
    ...supplies(view, id),
    view.round.turn === id && "end_turn",
    contingent && "recall",
    plan && "unplan",
    "reveal",
  ]);
}

function ofArmy({ view }: Desk, id: Id): Contents | undefined {
  const army = view.armies[id];
  if (!army) return undefined;
  const place = (at?: Id) => at && <PlaceLabel view={view} id={at} />;
  return {
    facts: [
      [field("commander"), army.commander],
      [field("alliance"), <AllianceLabel view={view} id={army.alliance} />],
      [t("at"), army.retired ? t("retired") : place(army.at)],
      [t("carried"), `${figure(army.px)} PX`],
      [t("reveal"), term(army.reveal)],
      [field("points"), army.points],
      [term("contingent"), place(army.contingent)],
      [t("plan"), army.plan?.to === "stay" ? field("stay") : place(army.plan?.to)],
    ],
    play: army.retired ? [] : armyPlay(view, id, army).map((type) => armyCommand(view, type, id)),
    hand: army.retired ? ["set_army"] : ["adjust", "place", "set_army", "retire"],
  };
}

function battleFacts(view: VegaView, battle: Battle): Fact[] {
  const side = (id?: Id) => id && <AllianceLabel view={view} id={id} />;
  return [
    [term("attacker"), side(battle.attacker)],
    [term("defender"), side(battle.defender)],
    [t("weather"), battle.weather && term(battle.weather)],
    [t("sheltered"), side(battle.sheltered)],
    [t("comms"), battle.comms_used ? t("used") : side(battle.comms)],
  ];
}

function battlePlay(view: VegaView, zone: Id, battle: Battle): Command[] {
  const pending = battle.phase === "pending";
  return [
    resultOf(view, zone),
    ...among([pending && "begin", "reinforce", "concede"]).map((type) => ({ type, zone })),
    ...commsUsers(view, battle)
      .slice(0, 1)
      .map((army) => ({ type: "comms", army })),
  ];
}

/** While a battle is pending, each army in it has its way out beside its name. */
function Present({ desk, zone }: AtDesk & { zone: Id }) {
  const { view } = desk;
  const battle = view.battles[zone];
  return (
    <ul class="desk-list dossier-present" aria-label={t("present")}>
      {armyIds(view, ({ at, contingent }) => at === zone || contingent === zone).map((id) => (
        <li key={id}>
          <button type="button" class="desk-row" onClick={() => desk.open({ kind: "army", id })}>
            <ArmyLabel view={view} id={id} />
          </button>
          {battle?.phase === "pending" && id in battle.armies && (
            <FormButton desk={desk} command={{ type: wayOut(battle, id), army: id }} />
          )}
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
      [t("planet"), planetName(view, zone.planet)],
      [t("owner"), zone.owner ? <AllianceLabel view={view} id={zone.owner} /> : t("unclaimed")],
      [t("yield"), yieldText(zone)],
      [t("stock"), `${zone.stock} PX`],
      [t("next"), zone.next_ms !== undefined && <Countdown desk={desk} to={zone.next_ms} />],
      [t("recovery"), zone.recovery || undefined],
      [t("features"), zone.features.map((feature) => term(feature)).join(", ")],
      [t("forecast"), zone.forecast && term(zone.forecast)],
      ...(battle ? battleFacts(view, battle) : []),
    ],
    play: battle ? battlePlay(view, id, battle) : [],
    hand: among(["adjust", "set_zone", battle && "cancel_battle"]),
  };
}

function ofAlliance({ view }: Desk, id: Id): Contents {
  const { rank, pp } = view.alliances[id] ?? {};
  const facts: Fact[] = [
    [t("rank"), rank],
    ["PP", pp],
    [t("holdings"), holdings(view, id)],
  ];
  return { facts, play: [], hand: ["adjust"] };
}

const KINDS = {
  army: [ArmyLabel, ofArmy],
  zone: [PlaceLabel, ofZone],
  alliance: [AllianceLabel, ofAlliance],
} as const;

function MoveButton({ desk, id }: AtDesk & { id: Id }) {
  if (desk.view.finished || moveTargets(desk.view, id).length === 0) return null;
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

function CardLink({ desk: { campaign }, id }: AtDesk & { id: Id }) {
  const query = new URLSearchParams({ sheets: "cards", only: id });
  return (
    <LinkButton newTab icon="print" href={`/c/${campaign.id}/print?${query}#${campaign.key}`}>
      {t("card")}
    </LinkButton>
  );
}

export function Dossier({ desk, kind, id }: AtDesk & { kind: Account; id: Id }) {
  const { view, campaign } = desk;
  const [Label, contents] = KINDS[kind];
  const { facts = [], play = [], hand = [] } = contents(desk, id) ?? {};
  return (
    <Dialog wide title={<Label view={view} id={id} />} onClose={() => desk.open()}>
      <div class="dossier">
        <div class="stack">
          <div class="row dossier-play">
            {kind === "army" && <MoveButton {...{ desk, id }} />}
            {(view.finished ? [] : play).map((command) => (
              <FormButton
                key={command.type}
                {...{ desk, command }}
                kind={command.type === "result" ? "primary" : "plain"}
              />
            ))}
          </div>
          {kind === "zone" && <Present desk={desk} zone={id} />}
          <Facts facts={facts} />
          <h3 class="eyebrow">{t("hand")}</h3>
          <div class="row">
            {hand
              .filter((type) => !view.finished || type === "adjust")
              .map((type) => (
                <FormButton key={type} desk={desk} command={{ type, [kind]: id }} />
              ))}
            {kind === "army" && <CardLink {...{ desk, id }} />}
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
