// The projectors: each named display has its scene and its theme.

import { useState } from "preact/hooks";
import { dictionary, type KeyOf } from "../../../../lib/i18n";
import type { Display } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button, LinkButton } from "../../../../lib/ui/button";
import { Choice, TextField } from "../../../../lib/ui/fields";
import { field } from "../../words/commands";
import { sendNow } from "../commands/editor";
import { SCENES } from "../commands/hand-fields";
import type { AtDesk } from "../desk";
import { TapButton } from "../entry/buttons";
import { Card, Prompt } from "../parts";

const t = dictionary("vega.referee.hall.displays", {
  title: "Displays",
  which: "Which display",
  all: "All",
  running: "The clock is still running.",
  name: "Name of a new display",
  open: "Open it",
});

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
  const shown = displays[name] ?? displays["*"] ?? {};
  const { scene = finished ? "finale" : "map" } = shown;
  // A text that a program gave a display would otherwise come back with the pause.
  const send = (change: Display) =>
    sendNow(desk.campaign, {
      type: "display",
      name,
      ...change,
      ...(change.scene === "pause" && { text: "" }),
    });
  // Buttons rather than a choice: what all were told last may be told again to bring one back.
  const switches = (
    what: "scene" | "theme",
    values: readonly KeyOf<typeof field>[],
    on?: string,
  ) => (
    <fieldset class="field">
      <legend>{field(what)}</legend>
      <div class="auto-grid hall-switches">
        {values.map((value) => (
          <Button key={value} aria-pressed={value === on} onClick={() => send({ [what]: value })}>
            {field(value)}
          </Button>
        ))}
      </div>
    </fieldset>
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
      {switches("scene", SCENES, scene)}
      {scene === "pause" && clock.running && (
        <Prompt tone="warn" icon="clock" text={t("running")}>
          <TapButton desk={desk} command={{ type: "pause" }} />
        </Prompt>
      )}
      {switches("theme", ["dark", "light"], shown.theme)}
      <NewDisplay desk={desk} />
    </Card>
  );
}
