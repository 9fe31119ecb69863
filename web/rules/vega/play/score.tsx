// A battle's score: one side enters it, the other agrees or disputes, and a referee confirms.
import { useState } from "preact/hooks";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { NumberField, Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import type { Amounts, Battle, Sheet } from "../view";
import { allianceName, armyName, placeName, term } from "../words";
import { t } from "./battle-words";
import { OrderDialog } from "./order-dialog";
import { AllianceLabel, ArmyLabel } from "./parts";
import { can, mayAnswer, order, type Seated } from "./seat";

export interface AtBattle extends Seated {
  zone: Id;
  battle: Battle;
}

type Typed = Record<Id, number | undefined>;

/** Who wins, by name, so that a score typed the wrong way round is noticed. */
function Verdict({ seat: { view, army }, battle, vp }: AtBattle & { vp: Typed }) {
  const lead = (vp[battle.attacker] ?? 0) - (vp[battle.defender] ?? 0);
  if (lead === 0) return <Notice>{t("draw")}</Notice>;
  const winner = lead > 0 ? battle.attacker : battle.defender;
  const won = winner === army.alliance;
  const alliance = (
    <b>
      <AllianceLabel view={view} id={winner} />
    </b>
  );
  return (
    <Notice tone={won ? "good" : "warn"} icon="flag">
      {t.rich(won ? "youWin" : "youLose", { alliance, margin: Math.abs(lead) })}
    </Notice>
  );
}

function Score(props: AtBattle & { sheet: Sheet }) {
  const { seat, battle, sheet } = props;
  return (
    <>
      <dl class="play-figures play-score">
        {[battle.attacker, battle.defender].map((id) => (
          <div key={id}>
            <dt>
              <AllianceLabel view={seat.view} id={id} />
            </dt>
            <dd class="numeral">
              {sheet.vp[id]} <small>{term("vp")}</small>
            </dd>
          </div>
        ))}
      </dl>
      <Verdict {...props} vp={sheet.vp} />
      {Object.entries(sheet.recovered ?? {}).map(([id, px]) => (
        <p key={id}>{t("recoveredBy", { army: armyName(seat.view, id), px })}</p>
      ))}
    </>
  );
}

/** The part of the battle's card that deals with the score. */
export function ScoreSection(props: AtBattle) {
  const { seat, zone, battle } = props;
  const { sheet } = battle;
  const answers = mayAnswer(seat, battle);
  const asked = answers && sheet?.status === "submitted";
  const button = (kind: "submit" | "agree" | "dispute", text: string, primary?: boolean) =>
    can(seat, kind) && (
      <Button kind={primary ? "primary" : "plain"} onClick={() => seat.start({ kind, zone })}>
        {text}
      </Button>
    );
  if (!sheet) return button("submit", t("submit"), battle.phase === "fighting");
  return (
    <>
      <Score {...props} sheet={sheet} />
      <p role="status">
        {t(asked ? "yourAnswer" : sheet.status, { army: armyName(seat.view, sheet.by) })}
      </p>
      <div class="play-buttons">
        {answers && sheet.status !== "agreed" && button("agree", t("agree"), true)}
        {answers && sheet.status !== "disputed" && button("dispute", t("dispute"))}
        {!asked && button("submit", t("resubmit"))}
      </div>
    </>
  );
}

function Recovery({
  seat: { view },
  zone,
  battle,
  value,
  onChange,
}: AtBattle & { value: Typed; onChange(value: Typed): void }) {
  const most = view.zones[zone]?.recovery;
  if (!most) return null;
  const commanders = new Set([...Object.keys(battle.armies), ...Object.keys(battle.contingents)]);
  return (
    <>
      <h3 class="eyebrow">{t("recovered", { px: most })}</h3>
      {[...commanders].map((id) => (
        <Stepper
          key={id}
          label={<ArmyLabel {...{ view, id }} />}
          placeholder="0"
          max={most}
          value={value[id]}
          onChange={(px) => onChange({ ...value, [id]: px })}
        />
      ))}
    </>
  );
}

/** A record in which any id, even "constructor", is absent until it is set. */
const typed = (from?: Typed): Typed => Object.assign(Object.create(null), from);

export function SubmitDialog(props: AtBattle) {
  const { seat, zone, battle } = props;
  const [vp, setVp] = useState(typed(battle.sheet?.vp));
  const [recovered, setRecovered] = useState(typed(battle.sheet?.recovered));
  const sides = [battle.attacker, battle.defender];
  const faulty = [...Object.values(vp), ...Object.values(recovered)].some(
    (figure = 0) => !Number.isInteger(figure) || figure < 0,
  );
  const complete = !faulty && sides.every((id) => vp[id] !== undefined);
  const found = Object.entries(recovered).filter(([, px]) => px);
  const fields = {
    zone,
    vp,
    recovered: found.length > 0 ? (Object.fromEntries(found) as Amounts) : undefined,
  };
  const label = t("scoreLabel", { zone: placeName(seat.view, zone) });
  return (
    <OrderDialog
      {...{ seat, zone, label }}
      title={label}
      confirm={t("send")}
      command={complete ? order(seat, "submit", fields) : undefined}
    >
      <div class="play-pair">
        {sides.map((id) => (
          <NumberField
            key={id}
            label={<AllianceLabel view={seat.view} id={id} />}
            aria-label={t("vp", { alliance: allianceName(seat.view, id) })}
            placeholder={term("vp")}
            min={0}
            value={vp[id]}
            onChange={(score) => setVp(typed({ ...vp, [id]: score }))}
          />
        ))}
      </div>
      {faulty && <Notice tone="danger">{t("whole")}</Notice>}
      {complete && <Verdict {...props} vp={vp} />}
      <Recovery {...props} value={recovered} onChange={(value) => setRecovered(typed(value))} />
      <p class="muted">{t("next")}</p>
    </OrderDialog>
  );
}

export function AnswerDialog(props: AtBattle & { answer: "agree" | "dispute" }) {
  const { seat, zone, battle, answer } = props;
  const title = t("scoreLabel", { zone: placeName(seat.view, zone) });
  // The answer is to the score that was read, not to one entered while this was open.
  const [sheet] = useState(battle.sheet);
  return (
    <OrderDialog
      {...{ seat, zone, title }}
      label={`${title} · ${t(answer)}`}
      confirm={t(answer)}
      kind={answer === "agree" ? "primary" : "warn"}
      command={order(seat, answer, { zone, vp: sheet?.vp })}
    >
      {sheet && <Score {...props} sheet={sheet} />}
      {answer === "dispute" && <p>{t("disputeMore")}</p>}
    </OrderDialog>
  );
}
