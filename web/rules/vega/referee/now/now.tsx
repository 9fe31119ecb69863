// The opening tab: what needs attention.

import { isPaced } from "../../chart/model";
import { Banners } from "../parts";
import { Calls } from "../people/calls";
import { Requests } from "../people/requests";
import { Waiting } from "../people/waiting";
import { Plans, Reported } from "../season/week";
import "./now.css";
import { useStore } from "../../../../lib/store";
import { type AtDesk, roomy } from "../desk";
import { Alerts } from "./alerts";
import { Battles } from "./battles";
import { Ending } from "./ending";
import { Latest } from "./latest";
import { MapPanel } from "./map";
import { Turn } from "./turn";

/** Banners stand beside the map: above it, they would resize it and move its planets. */
export function Now({ desk }: AtDesk) {
  const wide = useStore(roomy);
  const { finished, settings } = desk.view;
  const pairing = isPaced(settings) && !settings.truce;
  return (
    <div class="now" data-dated={settings.season && true}>
      {wide ? <MapPanel desk={desk} /> : <Turn desk={desk} />}
      <div class="stack now-attention">
        {wide && <Banners desk={desk} />}
        <Calls desk={desk} />
        <Alerts desk={desk} />
        <Requests desk={desk} />
        {!finished && pairing && <Waiting prominent desk={desk} />}
        {finished ? <Ending desk={desk} /> : <Battles desk={desk} />}
        {!finished && <Reported desk={desk} />}
        {!finished &&
          !pairing &&
          (settings.season ? <Plans desk={desk} /> : <Waiting desk={desk} />)}
        <Latest desk={desk} />
      </div>
    </div>
  );
}
