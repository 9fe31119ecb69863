// V14: players stand at the desk to point at a move or hand in a score, and read over a shoulder.
import type { ComponentChildren } from "preact";
import { dictionary } from "../../../lib/i18n";
import { preference, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";

const t = dictionary("vega.referee.veil", {
  hide: "Hide secrets",
  hint: "[PX], plans, forecasts and unclaimed yields, for when players can see this screen.",
  why: "Hidden, in case a player is looking.",
  show: "Show secrets",
});

export const veiled = preference("desk.veiled", false);

/** A figure that the veil may have taken out of the view. */
export const figure = (amount?: number) => amount ?? "••";

/** For what is read from the server apart from the view, and is secrets through and through. */
export function Veil({ children }: { children: ComponentChildren }) {
  if (!useStore(veiled)) return <>{children}</>;
  return (
    <div class="stack desk-curtain">
      <p class="muted">{t("why")}</p>
      <Button icon="eye" onClick={() => veiled.set(false)}>
        {t("show")}
      </Button>
    </div>
  );
}

export function VeilField() {
  return (
    <CheckField
      label={t("hide")}
      hint={t("hint")}
      value={useStore(veiled)}
      onChange={(on) => veiled.set(on)}
    />
  );
}

export function VeilButton() {
  const on = useStore(veiled);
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
