// The projectors: each named display has its scene, its theme and its announcement.

import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Display } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button, LinkButton } from "../../../../lib/ui/button";
import { Choice, TextField } from "../../../../lib/ui/fields";
import { Notice } from "../../../../lib/ui/notice";
import { field } from "../../words/commands";
import { sendNow } from "../commands/editor";
import { SCENES } from "../commands/hand-fields";
import type { AtDesk } from "../desk";
import { TapButton } from "../entry/buttons";
import { Card } from "./card";

const t = dictionary("vega.referee.hall.displays", {
  title: "Displays",
  which: "Which display",
  all: "All",
  announce: "Announce",
  withPause: "Show with the pause",
  running: "The clock is still running.",
  showing: "On the wall: “{text}”",
  name: "Name of a new display",
  open: "Open it",
});

/** Words for the wall: alone, or under the pause and its ranking. */
function Words({ desk, name }: AtDesk & { name: string }) {
  const [text, setText] = useState("");
  const show = (scene: string) => {
    void sendNow(desk.campaign, { type: "display", name, scene, text });
    setText("");
  };
  const announce = (event: Event) => {
    event.preventDefault();
    show("announcement");
  };
  return (
    <form class="stack" onSubmit={announce}>
      <TextField required label={field("text")} maxLength={500} value={text} onChange={setText} />
      <div class="row">
        <Button type="submit">{t("announce")}</Button>
        <Button disabled={!text.trim()} onClick={() => show("pause")}>
          {t("withPause")}
        </Button>
      </div>
    </form>
  );
}

function NewDisplay({ desk }: AtDesk) {
  const [name, setName] = useState("");
  const query = name.trim() && `?${new URLSearchParams({ display: name.trim() })}`;
  return (
    <div class="amount">
      <TextField label={t("name")} maxLength={40} value={name} onChange={setName} />
      <LinkButton newTab icon="screen" href={`/c/${desk.campaign.id}/map${query}`}>
        {t("open")}
      </LinkButton>
    </div>
  );
}

export function Displays({ desk }: AtDesk) {
  const { displays, finished, clock } = desk.view;
  const [name, setName] = useState("*");
  const seen = (useStore(desk.campaign.pong)?.devices ?? []).flatMap((device) =>
    device.page === "map" && device.name ? device.name : [],
  );
  const names = [...new Set(["*", ...[...Object.keys(displays), ...seen].sort()])];
  const {
    scene = finished ? "finale" : "map",
    theme,
    text,
  } = displays[name] ?? displays["*"] ?? {};
  // Buttons rather than a choice: what all were told last may be told again to bring one back.
  const switchTo = (label: string, on: boolean, change: Display, disabled = false) => (
    <Button
      key={label}
      aria-pressed={on}
      disabled={disabled}
      onClick={() => sendNow(desk.campaign, { type: "display", name, ...change })}
    >
      {label}
    </Button>
  );
  return (
    <Card title={t("title")} icon="screen">
      {names.length > 1 && (
        <Choice
          label={t("which")}
          value={name}
          options={names.map((value) => ({ value, label: value === "*" ? t("all") : value }))}
          onChange={setName}
        />
      )}
      <fieldset class="field">
        <legend>{field("scene")}</legend>
        <div class="hall-switches">
          {SCENES.map((each) =>
            switchTo(
              field(each),
              each === scene,
              {
                scene: each,
                // The last announcement would otherwise come back as the words of a pause.
                text: each === "pause" ? "" : undefined,
              },
              each === "announcement" && !text,
            ),
          )}
        </div>
      </fieldset>
      {scene === "pause" && clock.running && (
        <Notice tone="warn" icon="clock">
          <div class="alert-line">
            <p>{t("running")}</p>
            <TapButton desk={desk} command={{ type: "pause" }} />
          </div>
        </Notice>
      )}
      <fieldset class="field">
        <legend>{field("theme")}</legend>
        <div class="hall-switches">
          {(["dark", "light"] as const).map((each) =>
            switchTo(field(each), each === theme, { theme: each }),
          )}
        </div>
      </fieldset>
      <Words {...{ desk, name }} />
      {text && ["announcement", "pause"].includes(scene) && (
        <p class="muted">{t("showing", { text })}</p>
      )}
      <NewDisplay desk={desk} />
    </Card>
  );
}
