// V14: players stand at the desk to point at a move or hand in a score, and read over a shoulder.
import { dictionary } from "../../../lib/i18n";
import { preference, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";
import type { VegaView, Zone } from "../view";

const t = dictionary({
  en: {
    hide: "Hide secrets",
    hint: "On the map, in the round and in results. Forces and History still show them.",
  },
  fr: {
    hide: "Masquer les secrets",
    hint: "Sur la carte, dans la manche et les résultats. Forces et Historique les montrent toujours.",
  },
});

const veiled = preference("desk.veiled", false);

export const useVeiled = () => useStore(veiled);

/** The map as the hall sees it. */
export function publicMap(view: VegaView): VegaView {
  const known = (zone: Zone): Zone => ({
    ...zone,
    yield: zone.owner ? zone.yield : undefined,
    forecast: undefined,
  });
  const zones = Object.entries(view.zones).map(([id, zone]) => [id, known(zone)]);
  return { ...view, zones: Object.fromEntries(zones) };
}

export function VeilField() {
  return (
    <CheckField
      label={t("hide")}
      hint={t("hint")}
      value={useVeiled()}
      onChange={(on) => veiled.set(on)}
    />
  );
}

export function VeilButton() {
  const on = useVeiled();
  return (
    <Button
      class="desk-veil"
      icon={on ? "eye-off" : "eye"}
      label={t("hide")}
      aria-pressed={on}
      onClick={() => veiled.set(!on)}
    />
  );
}
