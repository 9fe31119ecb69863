// A player's page.
import "../../../lib/theme.css";
import { useEffect, useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { dictionary } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import type { Id } from "../../../lib/protocol";
import { recall, remember } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { Connected } from "../../../lib/ui/connection";
import { Notice } from "../../../lib/ui/notice";
import { Emblem } from "../../common/emblem";
import { Frame, useTab } from "../../common/frame";
import { Chart } from "../chart/chart";
import { Dossier } from "../chart/dossier";
import { Reports, useReading } from "../chart/reports";
import { Ending, Figure, Standings } from "../chart/standings";
import { useTurns } from "../chart/turns";
import { useDraft } from "../orders/draft";
import { draftOnChart } from "../orders/marks";
import { Orders } from "../orders/orders";
import type { GalaxyView, Race } from "../view";
import { refusal, term } from "../words/terms";
import { CreateRace, t as creation } from "./create-race";

const t = dictionary({
  en: {
    resolved: "Turn {n} is resolved: read your report",
  },
  fr: {
    resolved: "Le tour {n} est résolu : lisez votre rapport",
  },
  ru: {
    resolved: "Ход {n} рассчитан: читать отчёт",
  },
});

const campaign = openCampaign<GalaxyView>();

/** Whether the latest report is still to be read on this device. */
function useUnread(id: Id, last: number, reading: boolean): boolean {
  const name = `read.${campaign.id}.${id}`;
  const [read, setRead] = useState(() => recall<number>(name) ?? 0);
  useEffect(() => {
    if (!reading || last === 0) return;
    remember(name, last);
    setRead(last);
  }, [reading, last]);
  return last > 0 && last !== read;
}

function Player({ view, id }: { view: GalaxyView; id: Id }) {
  const at = { campaign, view };
  const race = view.races[id] as Race;
  const [tab, onTab] = useTab(["orders", "reports", "race"]);
  const [sector, onSelect] = useState<Id>();
  const [changing, setChanging] = useState(false);
  const draft = useDraft(at, id);
  const reading = useReading(view, useTurns(at, true));
  const unread = useUnread(id, reading.last, tab === "reports");
  const creating = race.may_create && (changing || !race.created);
  const { own = [], reach = [] } = race.options?.sectors ?? {};
  const near = Object.keys(view.sectors).length > 100 || innerWidth < 600;
  const orders = creating ? (
    <CreateRace {...at} id={id} onDone={() => setChanging(false)} />
  ) : (
    <>
      <Ending view={view} />
      {race.out && <Notice>{refusal("race_out")}</Notice>}
      {unread && (
        <Button icon="list" kind="warn" onClick={() => onTab("reports")}>
          {t("resolved", { n: reading.last })}
        </Button>
      )}
      {draft ? (
        <Orders key={view.sealed.round} {...{ draft, sector }} />
      ) : (
        <Standings view={view} />
      )}
    </>
  );
  const change = () => {
    setChanging(true);
    onTab("orders");
  };
  const sheet = (
    <>
      <Dossier {...{ view, id }} />
      {race.may_create && (
        <Button icon="edit" onClick={change}>
          {creation("change")}
        </Button>
      )}
      <Standings view={view} />
    </>
  );
  return (
    <Frame
      {...{ campaign, view, tab, onTab }}
      title={race.name}
      mark={<Emblem of={race} />}
      status={
        <>
          <Figure label={term("turn")} value={view.turn} />
          <Figure label="R" value={race.r} />
        </>
      }
      map={
        <Chart
          {...{ view, onSelect }}
          selected={sector}
          start={near && draft ? [...own, ...reach] : undefined}
          {...(tab === "reports" ? reading.onChart() : draft && draftOnChart(draft))}
        />
      }
      sections={[
        { value: "orders", label: term("orders"), icon: "send", withMap: true, panel: orders },
        {
          value: "reports",
          label: term("reports"),
          icon: "list",
          badge: Number(unread),
          withMap: "beside",
          panel: <Reports {...{ view, reading }} own={id} />,
        },
        { value: "race", label: term("race"), icon: "user", panel: sheet },
      ]}
    />
  );
}

mount(() => (
  <Connected campaign={campaign} needs="player">
    {(view) => <Player view={view} id={campaign.you.value?.id ?? ""} />}
  </Connected>
));
