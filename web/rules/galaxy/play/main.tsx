// A player's page.
import "../../../lib/theme.css";
import { useState } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { dictionary } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import type { Id } from "../../../lib/protocol";
import { Button } from "../../../lib/ui/button";
import { Connected } from "../../../lib/ui/connection";
import { Notice } from "../../../lib/ui/notice";
import { Emblem } from "../../common/emblem";
import { Frame, useTab, useUnread } from "../../common/frame";
import { BlockView } from "../../common/report-view";
import { Chart } from "../chart/chart";
import { Dossier } from "../chart/dossier";
import { reportsSection, useReading } from "../chart/reports";
import { Ending, Figure, Standings } from "../chart/standings";
import { useHand, useTurns } from "../chart/turns";
import { useDraft } from "../orders/draft";
import { draftOnChart } from "../orders/marks";
import { Orders } from "../orders/orders";
import type { GalaxyView, Race } from "../view";
import { t as hand, handLines } from "../words/hand";
import { refusal, term } from "../words/terms";
import { CreateRace, t as creation } from "./create-race";

const t = dictionary("galaxy.play", {
  resolved: "Read your report of turn {n}",
});

const campaign = openCampaign<GalaxyView>();

function Hand({ view, id }: { view: GalaxyView; id: Id }) {
  const list = handLines(view, useHand({ campaign, view }, id), id);
  if (list.length === 0) return null;
  return (
    <section class="report-view" role="status">
      <BlockView block={{ heading: hand("since") }} />
      <BlockView block={{ list }} />
    </section>
  );
}

function Player({ view, id, race }: { view: GalaxyView; id: Id; race: Race }) {
  const at = { campaign, view };
  const [tab, onTab] = useTab(["orders", "reports", "race"]);
  const [sector, onSelect] = useState<Id>();
  const [changing, setChanging] = useState(false);
  const draft = useDraft(at, id);
  const reading = useReading(view, useTurns(at, true));
  const unread = useUnread(`${campaign.id}.${id}`, reading.last || undefined, tab === "reports");
  const creating = race.may_create && (changing || !race.created);
  const { own = [], reach = [] } = race.options?.sectors ?? {};
  const near = Object.keys(view.sectors).length > 100 || innerWidth < 600;
  const orders = creating ? (
    <CreateRace {...at} {...{ id, race }} onDone={() => setChanging(false)} />
  ) : (
    <>
      <Ending view={view} />
      {race.out && <Notice>{refusal("race_out")}</Notice>}
      {unread && (
        <Button icon="list" kind="warn" onClick={() => onTab("reports")}>
          {t("resolved", { n: reading.last })}
        </Button>
      )}
      {!sector && <Hand {...{ view, id }} />}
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
      moment={term("turnN", { n: view.turn })}
      awaited={view.sealed.seats?.[id]?.sent === false}
      mark={<Emblem of={race} />}
      status={
        <>
          <Figure label={term("turn")} value={view.turn} />
          <Figure label={term("r")} value={race.r} />
        </>
      }
      map={
        <Chart
          // It frames the race's reach once there is one.
          key={race.created}
          {...{ view, onSelect }}
          selected={sector}
          start={near && draft ? [...own, ...reach] : undefined}
          {...(tab === "reports" ? reading.onChart() : draft && draftOnChart(draft))}
        />
      }
      sections={[
        {
          value: "orders",
          label: term("orders"),
          icon: "send",
          withMap: creating ? "beside" : true,
          subject: [creating, view.turn, sector].join(),
          panel: orders,
        },
        { ...reportsSection({ view, reading, own: id }), badge: Number(unread) },
        { value: "race", label: term("race"), icon: "user", panel: sheet },
      ]}
    />
  );
}

mount(() => (
  <Connected campaign={campaign} needs="player">
    {(view) => {
      const id = campaign.you.value?.id ?? "";
      const race = view.races[id];
      return race && <Player {...{ view, id, race }} />;
    }}
  </Connected>
));
