// V15 and V17: the tables as the organiser describes them, and what each weather does.
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { Glyph } from "../../chart/icons";
import { inOrder } from "../../chart/model";
import { PlaceLabel } from "../../labels";
import type { VegaView, Weather } from "../../view";
import { term } from "../../words";
import { field } from "../../words/commands";
import { WEATHERS } from "../commands/story-fields";
import type { AtDesk } from "../desk";
import { FormButton, PartButton } from "../entry/buttons";
import { t as forces } from "../forces/words";
import { Card, Opener } from "../parts";

const t = dictionary("vega.referee.story.briefs", {
  tables: "[Tables] and scenarios",
  none: "[A table]’s scenario is on the phone of whoever fights there, and on its sheet.",
  count: "{n} of {tables} [tables] {n|has|have} a scenario",
  write: "Write a scenario",
  edit: "Edit the scenario",
  close: "Take out of service",
  open: "Put back in service",
  weather: "Weather",
  noWeather: "Say what each weather does, and whoever fights under it reads that.",
  editWeather: "Edit the weather’s effects",
  updated: "New text",
});

function Effect({ view, kind }: { view: VegaView; kind?: Weather }) {
  const text = kind && view.settings.weather_briefs?.[kind];
  if (!kind || !text) return null;
  return (
    <p class="story-text small">
      <b>
        {kind !== "clear" && <Glyph name={kind} />} {term(kind)}
      </b>
      <br />
      {text}
    </p>
  );
}

/** What is played on a table, for its dossier. */
export function Scenario({ desk: { view }, zone }: AtDesk & { zone: Id }) {
  const { brief } = view.zones[zone] ?? {};
  return (
    <section class="stack scenario" aria-label={field("brief")}>
      {brief && <h3 class="eyebrow">{field("brief")}</h3>}
      {brief && <p class="story-text">{brief}</p>}
      <Effect view={view} kind={view.battles[zone]?.weather} />
    </section>
  );
}

export function TableButtons({ desk, zone }: AtDesk & { zone: Id }) {
  const { brief, closed } = desk.view.zones[zone] ?? {};
  return (
    <>
      <PartButton
        desk={desk}
        title={t(brief ? "edit" : "write")}
        command={{ type: "set_zone", zone, reason: t("updated") }}
        fields={["brief", "reason"]}
      />
      <PartButton
        desk={desk}
        title={t(closed ? "open" : "close")}
        command={{ type: "set_zone", zone, closed: !closed }}
        fields={["reason"]}
      />
    </>
  );
}

function Tables({ desk, zones }: AtDesk & { zones: Id[] }) {
  const { view } = desk;
  return (
    <ul class="plain-list story-tables clip-labels">
      {zones.map((id) => (
        <li key={id}>
          <Opener {...{ desk, id }} kind="zone">
            <PlaceLabel view={view} id={id} />
            <small class="clip">
              {view.zones[id]?.closed ? forces("closed") : view.zones[id]?.brief}
            </small>
          </Opener>
        </li>
      ))}
    </ul>
  );
}

export function Scenarios({ desk }: AtDesk) {
  const zones = inOrder(desk.view.zones);
  const told = zones.filter(({ brief }) => brief).map(({ id }) => id);
  return (
    <Card title={t("tables")} icon="map">
      <Tables desk={desk} zones={zones.filter(({ closed }) => closed).map(({ id }) => id)} />
      {told.length === 0 ? (
        <p class="muted">{t("none")}</p>
      ) : (
        <details class="fold">
          <summary>{t("count", { n: told.length, tables: zones.length })}</summary>
          <Tables desk={desk} zones={told} />
        </details>
      )}
      <div class="row">
        <PartButton
          desk={desk}
          title={t("write")}
          command={{ type: "set_zone", reason: t("updated") }}
          fields={["zone", "brief", "reason"]}
        />
        <FormButton desk={desk} command={{ type: "set_zone" }} />
        <FormButton desk={desk} command={{ type: "add_zone" }} />
      </div>
    </Card>
  );
}

export function Weathers({ desk }: AtDesk) {
  const { view } = desk;
  if (!Object.values(view.planets).some(({ weather }) => weather)) return null;
  return (
    <Card title={t("weather")} icon="sun">
      {!view.settings.weather_briefs && <p class="muted">{t("noWeather")}</p>}
      {WEATHERS.map((kind) => (
        <Effect key={kind} {...{ view, kind }} />
      ))}
      <div class="row">
        <PartButton
          desk={desk}
          title={t("editWeather")}
          command={{ type: "settings", reason: t("updated") }}
          fields={["weather_briefs", "reason"]}
        />
      </div>
    </Card>
  );
}
