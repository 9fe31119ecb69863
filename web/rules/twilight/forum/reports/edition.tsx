// One edition of a report on the page, with every die, and the buttons that copy it for the forum.
import { Said } from "../../panels/who";
import "./reports.css";
import { Fragment } from "preact";
import type { Id } from "../../../../lib/protocol";
import { Icon } from "../../../../lib/ui/icon";
import { CopyReport, RichText } from "../../../common/report-view";
import { SaveBoard } from "../../board/poster";
import type { AnyView } from "../../variant";
import { t } from "../words/screens";
import { sideNamed } from "../words/terms";
import { type Bulletin, type Entry, editionName, entriesOf, reportOf } from "./bulletin";
import { type Dice, effectText, type Fight, shooterName } from "./dice";

function DiceRow({ dice }: { dice: Dice }) {
  return (
    <span class="row dice fight-dice">
      <small>
        {shooterName(dice)} {dice.hits_on}+
      </small>
      {dice.faces.map((face, at) =>
        face >= dice.hits_on ? <mark key={at}>{face}</mark> : <span key={at}>{face}</span>,
      )}
    </span>
  );
}

function FightView({ view, fight }: { view: AnyView; fight: Fight }) {
  return (
    <section class="stack snug inset fight">
      <Said as="h4" of={fight.title} />
      {fight.forces.map((force, at) => (
        <Said key={at} of={force} />
      ))}
      {fight.rounds.map(({ name, shots }, round) => (
        <Fragment key={round}>
          {name && shots.length > 0 && <p class="eyebrow">{name}</p>}
          {shots.map(({ side, volley }) => (
            <div key={side} class="row fight-shot">
              {name && <RichText of={sideNamed(view, side)} />}
              {volley.dice.map((dice, at) => (
                <DiceRow key={at} dice={dice} />
              ))}
              <small class={volley.hits > 0 ? "fight-effect" : "muted"}>{effectText(volley)}</small>
            </div>
          ))}
        </Fragment>
      ))}
      {fight.outcome && (
        <p class="fight-outcome">
          <RichText of={fight.outcome} />
        </p>
      )}
    </section>
  );
}

function EntryView({ view, entry }: { view: AnyView; entry: Entry }) {
  if ("fight" in entry) return <FightView view={view} fight={entry.fight} />;
  const Tag = "heading" in entry ? "h3" : "p";
  return (
    <Tag class={entry.secret && "bulletin-secret"}>
      {entry.secret && <Icon name="lock" />}
      <RichText of={"heading" in entry ? entry.heading : entry.line} />
    </Tag>
  );
}

export function Edition(props: { view: AnyView; bulletin: Bulletin; reader: Id }) {
  const { view, bulletin, reader } = props;
  const entries = entriesOf(view, bulletin);
  return (
    <article class="stack snug bulletin">
      <h2>{editionName(view, bulletin, reader)}</h2>
      <CopyReport report={reportOf(view, bulletin, reader)}>
        <SaveBoard />
      </CopyReport>
      {entries.map((entry, at) => (
        <EntryView key={at} {...{ view, entry }} />
      ))}
      {entries.length === 0 && <p class="muted">{t("quiet")}</p>}
    </article>
  );
}
