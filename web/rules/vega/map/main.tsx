// The projector's page. It needs no key, and shows the scene that the desk picks for its name.

import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { openCampaign } from "../../../lib/campaign";
import { LANGUAGES, speak } from "../../../lib/i18n";
import { mount } from "../../../lib/page";
import { preference, useStore } from "../../../lib/store";
import { Connected } from "../../../lib/ui/connection";
import type { VegaView } from "../view";
import { followWords } from "../words/adopt";
import { Alert } from "./alerts";
import { Bulletin, bannerText, bulletinHeight } from "./bulletin";
import { Controls, useAttended } from "./controls";
import { FinaleScene } from "./finale";
import { InitiativeScene } from "./initiative";
import { hasRoll } from "./lineup";
import { MapScene } from "./map-scene";
import { PauseScene } from "./pause";
import type { Live } from "./scene";
import { Stars } from "./sky";
import { StandingsScene } from "./standings";
import { TablesScene } from "./tables";
import { Ticker } from "./ticker";
import "./wall.css";
import "./scenes.css";

const SCENES = new Map<string, FunctionComponent<Live>>([
  ["map", MapScene],
  ["tables", TablesScene],
  ["standings", StandingsScene],
  ["initiative", InitiativeScene],
  ["pause", PauseScene],
  ["finale", FinaleScene],
]);

const query = new URLSearchParams(location.search);
const name = query.get("display") ?? "";
const campaign = openCampaign<VegaView>({ keyless: true, name });
followWords(campaign.view);
// Not the theme of the other pages: the desk often runs in the same browser.
const theme = preference<"dark" | "light">(`display-theme.${name}`, "dark");

const spoken = query.get("lang") ?? "";
if (Object.keys(LANGUAGES).includes(spoken)) speak(spoken);

function Wall({ view }: { view: VegaView }) {
  const display = view.displays[name] ?? view.displays["*"] ?? {};
  const usual = view.finished ? "finale" : "map";
  const scene = display.scene && SCENES.has(display.scene) ? display.scene : usual;
  const text = bannerText(view, display);
  const room = bulletinHeight(view, text);
  const Scene = SCENES.get(scene) ?? MapScene;
  const attended = useAttended();
  const stale = useStore(campaign.live.link) === "lost";
  useEffect(() => display.theme && theme.set(display.theme), [display.theme]);
  useEffect(() => {
    document.title = [name, view.name].filter(Boolean).join(" · ");
  }, [view.name]);
  return (
    <div
      class="wall"
      style={{ "--bulletin": `${room}rem` }}
      data-scene={scene}
      data-roll={hasRoll(view)}
      data-theme={useStore(theme)}
      data-stale={stale}
      data-attended={attended}
    >
      <Stars />
      {room > 0 && <Bulletin campaign={campaign} view={view} text={text} />}
      <Scene campaign={campaign} view={view} />
      <footer class="wall-foot">
        <Alert campaign={campaign} view={view} />
        <Ticker view={view} />
      </footer>
      <Controls name={name} theme={theme} shown={attended} />
    </div>
  );
}

mount(() => <Connected campaign={campaign}>{(view) => <Wall view={view} />}</Connected>);
