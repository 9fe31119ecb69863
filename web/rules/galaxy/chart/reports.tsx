// Reading the reports of any turn, beside the map as that turn left it.
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Choice, SelectField } from "../../../lib/ui/fields";
import type { Section } from "../../common/frame";
import { CopyReport, ReportView } from "../../common/report-view";
import type { GalaxyView } from "../view";
import { privateReport } from "../words/private-report";
import { publicReport } from "../words/public-report";
import { raceName, term } from "../words/terms";
import { ChangeMarks } from "./chart";
import { SaveChart } from "./poster";
import { ownersAt, type Turn } from "./turns";

export const t = dictionary("galaxy.chart.reports", {
  none: "The first report comes when turn 1 is resolved.",
  earlier: "Previous turn",
  later: "Next turn",
  which: "Report",
  public: "Public",
  secret: "Secret",
  secretOf: "Secret: {name}",
});

/** The turn being read: the latest, whenever a new one comes. `onChart` is for the Chart. */
export function useReading(view: GalaxyView, turns: Turn[] = []) {
  const [chosen, choose] = useState<number>();
  useEffect(() => choose(undefined), [turns.length]);
  const turn = turns.find(({ report }) => report.turn === chosen) ?? turns.at(-1);
  const onChart = () =>
    turn && {
      owners: ownersAt(view, turns, turn.report.turn),
      children: <ChangeMarks view={view} changes={turn.report.changes} />,
    };
  return { turn, last: turns.length, choose, onChart };
}

interface Props {
  view: GalaxyView;
  reading: ReturnType<typeof useReading>;
  /** The race whose secret report comes first. */
  own?: Id;
  /** Shown with the public report. */
  children?: ComponentChildren;
}

function Reports({ view, reading: { turn, last, choose }, own, children }: Props) {
  const [whose, onChange] = useState(own ?? "");
  if (!turn) return <p class="muted">{t("none")}</p>;
  const n = turn.report.turn;
  const secret = turn.secrets.find(({ race }) => race === whose);
  const report = secret
    ? privateReport(view, secret, turn.before)
    : publicReport(view, turn.report, turn.narrative, turn.before);
  const secrets = turn.secrets.map(({ race }) => ({
    value: race,
    label: race === own ? t("secret") : t("secretOf", { name: raceName(view, race) }),
  }));
  const options = [{ value: "", label: t("public") }, ...secrets];
  const field = { label: t("which"), value: secret?.race ?? "", options, onChange };
  return (
    <>
      <div class="spread">
        <Button icon="back" label={t("earlier")} disabled={n <= 1} onClick={() => choose(n - 1)} />
        <h2>{term("turnN", { n })}</h2>
        <Button icon="next" label={t("later")} disabled={n >= last} onClick={() => choose(n + 1)} />
      </div>
      {own && secrets.length <= 1 ? <Choice {...field} /> : <SelectField {...field} />}
      <ReportView report={report} />
      {!secret && children}
      <CopyReport report={report}>
        <SaveChart turn={n} />
      </CopyReport>
    </>
  );
}

export function reportsSection(props: Props): Section<"reports"> {
  return {
    value: "reports",
    label: term("reports"),
    icon: "list",
    withMap: "beside",
    subject: `${props.reading.turn?.report.turn}`,
    panel: <Reports {...props} />,
  };
}
