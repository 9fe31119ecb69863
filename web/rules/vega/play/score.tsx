// A battle's score: each side has its sheet, they come to agree or not, and a referee confirms.

import { useState } from "preact/hooks";
import { listOf } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { CheckField, Choice, NumberField, Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { sum } from "../chart/geometry";
import { AllianceLabel, ArmyLabel } from "../labels";
import type { Battle, Claim } from "../view";
import { allianceName, armyName, placeName, playerNote, term } from "../words";
import { field } from "../words/commands";
import { t } from "./battle-words";
import { verdict } from "./consequences";
import { OrderDialog, orderName } from "./order-dialog";
import { Figure, useFigures } from "./parts";
import { type AtBattle, can, order, type Seated, veiled } from "./seat";

const CONCESSION: ("objectives" | "scored")[] = ["objectives", "scored"];

const sidesOf = ({ attacker, defender }: Battle) => [attacker, defender];

function claimsOf({ seat: { army }, battle }: AtBattle): { ours?: Claim; theirs?: Claim } {
  const claims = Object.entries(battle.sheet?.claims ?? {});
  const find = (ours: boolean) => claims.find(([side]) => (side === army.alliance) === ours)?.[1];
  return { ours: find(true), theirs: find(false) };
}

function Concession({ seat: { view }, claim }: Seated & { claim: Claim }) {
  const { concedes, objectives = 0, scored = 0 } = claim;
  if (!concedes) return null;
  return (
    <p class="play-option">
      <b>{t("givesUp", { alliance: allianceName(view, concedes) })}</b>
      <small>{t("concession", { objectives, scored })}</small>
    </p>
  );
}

/** One sheet with what follows from it, or two side by side. */
function Score({ seat, battle, claims }: AtBattle & { claims: Claim[] }) {
  const [only] = claims.length === 1 ? claims : [];
  const [tone, outcome] = only ? verdict(seat, only) : [];
  const shares = Object.entries(veiled.value ? {} : (only?.recovered ?? {}));
  return (
    <>
      <table class="inset small play-score">
        {!only && (
          <tr>
            <td />
            <th scope="col">{t("ours")}</th>
            <th scope="col">{t("theirs")}</th>
          </tr>
        )}
        {sidesOf(battle).map((id) => (
          <tr key={id}>
            <th scope="row">
              <AllianceLabel view={seat.view} id={id} />
            </th>
            {claims.map(({ by, vp, recovered_totals: totals }) => (
              <td key={by}>
                <Figure unit={term("vp")}>{vp[id]}</Figure>
                {totals && <small>{t("recoveredTotal", { px: totals[id] ?? 0 })}</small>}
              </td>
            ))}
          </tr>
        ))}
      </table>
      {claims.map((claim) => (
        <Concession key={claim.by} {...{ seat, claim }} />
      ))}
      {outcome && (
        <Notice tone={tone} icon="flag">
          {outcome}
        </Notice>
      )}
      {shares.map(([id, px]) => (
        <p key={id}>{t("recoveredBy", { army: armyName(seat.view, id), px })}</p>
      ))}
    </>
  );
}

/** The part of the battle's card that deals with the score. */
export function ScoreSection(props: AtBattle) {
  const { seat, zone, battle } = props;
  const { sheet } = battle;
  const button = (kind: "submit" | "agree" | "dispute", primary: boolean, text?: string | false) =>
    can(seat, kind) && (
      <Button kind={primary ? "primary" : "plain"} onClick={() => seat.start({ kind, zone })}>
        {text || orderName(kind)}
      </Button>
    );
  if (!sheet) return button("submit", battle.phase === "fighting" || !!seat.season);
  const { ours, theirs } = claimsOf(props);
  const claims = [ours, theirs].flatMap((claim) => claim ?? []);
  const disputed = sheet.status === "disputed";
  const differ = disputed && claims.length > 1;
  const state = differ ? "differ" : sheet.awaited ? "yourAnswer" : sheet.status;
  const score = <Score {...props} claims={differ ? claims : claims.slice(0, 1)} />;
  // On a small phone, the answer that is awaited would be out of sight under the figures.
  return (
    <>
      {!sheet.awaited && score}
      <p role="status">{t(state, { army: armyName(seat.view, sheet.by) })}</p>
      <div class="row play-buttons">
        {sheet.answers?.includes("agree") &&
          button("agree", sheet.status === "submitted", disputed && t("comeRound"))}
        {sheet.answers?.includes("dispute") && button("dispute", false)}
        {button("submit", false, t("resubmit"))}
      </div>
      {sheet.awaited && score}
    </>
  );
}

/**
 * The shares of a side that this commander cannot see are not named, so that the server keeps them,
 * unless they choose to write them all anew.
 */
function useRecovery({ seat: { view }, zone, battle }: AtBattle, claim?: Claim) {
  const shares = useFigures(claim?.recovered);
  const totalOf = (side: Id) => claim?.recovered_totals?.[side] ?? 0;
  // A sheet that comes while the form is open takes no box away.
  const [kept, setKept] = useState(sidesOf(battle).filter(totalOf));
  const most = view.zones[zone]?.recovery;
  if (!most) return {};
  const sides = sidesOf(battle).map((side) => {
    const [ids = [], px, keep] = [battle.commanders[side], totalOf(side), kept.includes(side)];
    const unseen = ids.filter((id) => px > 0 && claim?.unseen?.includes(id));
    const hidden = keep ? px - sum(ids.map((id) => claim?.recovered?.[id] ?? 0)) : 0;
    const named = ids.filter((id) => !keep || !unseen.includes(id));
    return { side, px, unseen, keep, hidden, named };
  });
  const boxes = sides.map(({ side, px, unseen, keep, named }) => [
    unseen.length > 0 && (
      <CheckField
        key="keep"
        label={t("keep", { armies: listOf(unseen.map((id) => armyName(view, id))) })}
        hint={t("keepHint", { alliance: allianceName(view, side), px })}
        value={keep}
        onChange={(on) => setKept(on ? [...kept, side] : kept.filter((each) => each !== side))}
      />
    ),
    named.map((id) => (
      <Stepper
        key={id}
        label={<ArmyLabel {...{ view, id }} note={playerNote(view, id)} />}
        placeholder="0"
        max={most}
        {...shares.field(id)}
      />
    )),
  ]);
  const recovered = shares.of(sides.flatMap(({ named }) => named));
  const px = sum([...Object.values(recovered), ...sides.map(({ hidden }) => hidden)]);
  // With no room left for them, the server would leave the other side's shares off this sheet.
  const excess = px > most;
  const fields = (
    <>
      <h3 class="eyebrow">{t("recovered", { px: most })}</h3>
      {boxes}
      {excess && <Notice tone="danger">{t("tooMany", { px, most })}</Notice>}
    </>
  );
  return { fields, recovered, excess };
}

/** What a new sheet starts from. */
function lastClaim(props: AtBattle): Claim | undefined {
  const { ours, theirs } = claimsOf(props);
  return ours ?? theirs;
}

const titleOf = ({ seat, zone }: AtBattle) => t("scoreLabel", { zone: placeName(seat.view, zone) });

export function SubmitDialog(props: AtBattle) {
  const { seat, zone, battle } = props;
  const claim = lastClaim(props);
  // The VP of a giving up were never on the table.
  const scores = useFigures(claim?.concedes ? {} : claim?.vp);
  const { fields, recovered, excess } = useRecovery(props, claim);
  const sides = sidesOf(battle);
  const complete = !excess && sides.every((id) => scores.field(id).value !== undefined);
  const vp = scores.of(sides);
  const command = complete ? order(seat, "submit", { zone, vp, recovered }) : undefined;
  return (
    <OrderDialog {...{ seat, command }} type="submit" title={titleOf(props)} confirm={t("send")}>
      <div class="field-pairs">
        {sides.map((id) => (
          <NumberField
            key={id}
            label={<AllianceLabel view={seat.view} id={id} />}
            aria-label={t("vp", { alliance: allianceName(seat.view, id) })}
            placeholder={term("vp")}
            min={0}
            {...scores.field(id)}
          />
        ))}
      </div>
      {fields}
    </OrderDialog>
  );
}

export function ConcedeDialog(props: AtBattle) {
  const { seat, zone, battle } = props;
  const claim = lastClaim(props);
  const side = seat.army.alliance;
  const other = side === battle.attacker ? battle.defender : battle.attacker;
  const sides = [
    { value: side, label: t("us") },
    { value: other, label: t("them") },
  ];
  const [concedes, setConcedes] = useState(side);
  const vp = useFigures({ objectives: claim?.objectives, scored: claim?.scored });
  const { fields, recovered, excess } = useRecovery(props, claim);
  const figures = { zone, concedes, ...vp.of(CONCESSION), recovered };
  const command = excess ? undefined : order(seat, "submit", figures);
  return (
    <OrderDialog
      {...{ seat, command }}
      type="submit"
      kind="warn"
      title={t("giveUp")}
      confirm={t("send")}
    >
      <Choice
        label={t("whoGivesUp")}
        hint={t("giveUpWhy")}
        options={sides}
        value={concedes}
        onChange={setConcedes}
      />
      <div class="field-pairs">
        {CONCESSION.map((name) => (
          <NumberField key={name} label={field(name)} placeholder="0" min={0} {...vp.field(name)} />
        ))}
      </div>
      {fields}
    </OrderDialog>
  );
}

export function AnswerDialog({ type, ...props }: AtBattle & { type: "agree" | "dispute" }) {
  const { seat, zone } = props;
  const { theirs } = claimsOf(props);
  return (
    <OrderDialog
      {...{ seat, type }}
      title={titleOf(props)}
      kind={type === "agree" ? "primary" : "warn"}
      command={order(seat, type, { zone, vp: theirs?.vp })}
    >
      {theirs && <Score {...props} claims={[theirs]} />}
    </OrderDialog>
  );
}
