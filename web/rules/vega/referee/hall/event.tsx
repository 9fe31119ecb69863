// The event as a whole: its clock, its house rules, its papers and its end.

import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { DATED, deviceZone, wallFormat } from "../../../../lib/time";
import { LinkButton } from "../../../../lib/ui/button";
import { Notice } from "../../../../lib/ui/notice";
import { span } from "../../words/command-text";
import { commandName, field } from "../../words/commands";
import type { AtDesk } from "../desk";
import { FormButton, TapButton } from "../entry/buttons";
import { Card, Facts } from "../parts";

const t = dictionary("vega.referee.hall.event", {
  clock: "Clock",
  noHours: "With no opening hours, pause the clock for the night yourself.",
  zone: "Times of day are those of {zone}.",
  noZone: "The event has no time zone, so each device shows its own. Here: {zone}.",
  orders: "Players’ orders",
  allowed: "Allowed",
  frozen: "Frozen",
  freeze: "Freeze orders",
  thaw: "Thaw orders",
  edit: "Change…",
  event: "Papers and ending",
  print: "Cards and sheets",
  card: "Print its card",
  report: "Report",
  disclosed: "Secrecy has been lifted.",
});

export function Hours({ desk }: AtDesk) {
  const { hours = [], time_zone } = desk.view.clock;
  const { season } = desk.view.settings;
  // With its date, since hours set for the wrong weekend would let the clock run all night.
  const day = (from: number, to: number) => wallFormat(DATED).formatRange(from, to);
  return (
    <Card title={t("clock")} icon="clock">
      {hours.length === 0 && !season && <p class="muted">{t("noHours")}</p>}
      {hours.map(({ opens, closes }) => (
        <p key={opens}>{day(Date.parse(opens), Date.parse(closes))}</p>
      ))}
      <p class="muted small">
        {time_zone ? t("zone", { zone: time_zone }) : t("noZone", { zone: deviceZone() })}
      </p>
      {!desk.view.finished && (
        <div class="row">
          {!season && <FormButton desk={desk} command={{ type: "hours" }} />}
          <FormButton desk={desk} command={{ type: "time_zone" }} />
          <FormButton desk={desk} command={{ type: "advance" }} />
        </div>
      )}
    </Card>
  );
}

export function HouseRules({ desk }: AtDesk) {
  const { player_orders, period_s, planet_bonus } = desk.view.settings;
  const reason = t(player_orders ? "freeze" : "thaw");
  const turned = { type: "settings", player_orders: !player_orders, reason } as const;
  return (
    <Card title={commandName("settings")} icon="settings">
      <Facts
        facts={[
          [t("orders"), t(player_orders ? "allowed" : "frozen")],
          [field("period_s"), span(period_s)],
          [field("planet_bonus"), `+${planet_bonus}`],
        ]}
      />
      {!desk.view.finished && (
        <div class="row">
          <TapButton desk={desk} command={turned}>
            {reason}
          </TapButton>
          <FormButton desk={desk} command={{ type: "settings" }}>
            {t("edit")}
          </FormButton>
        </div>
      )}
    </Card>
  );
}

/** With `army`, the print page opens on that army's card alone. */
export function PageLink({ desk, page, army }: AtDesk & { page: "print" | "report"; army?: Id }) {
  const query = army ? `?${new URLSearchParams({ sheets: "cards", only: army })}` : "";
  const href = `/c/${desk.campaign.id}/${page}${query}#${desk.campaign.key}`;
  return (
    <LinkButton newTab icon={page === "print" ? "print" : "list"} href={href}>
      {t(army ? "card" : page)}
    </LinkButton>
  );
}

/** The finish, and after it the lifting of secrecy. */
export function Closing({ desk }: AtDesk) {
  const { finished, disclosed } = desk.view;
  if (disclosed) return <Notice icon="eye">{t("disclosed")}</Notice>;
  const [type, icon] = finished ? (["disclose", "eye"] as const) : (["finish", "flag"] as const);
  return <FormButton desk={desk} icon={icon} command={{ type }} />;
}

export function Papers({ desk }: AtDesk) {
  return (
    <Card title={t("event")} icon="print">
      <div class="row">
        <PageLink desk={desk} page="print" />
        <PageLink desk={desk} page="report" />
        <Closing desk={desk} />
      </div>
    </Card>
  );
}
