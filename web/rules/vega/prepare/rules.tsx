// House rules. What the file leaves unsaid is shown with the server's defaults.

import type { VegaFile } from "wire/vega";
import { Heading, Panel } from "../../../lib/organiser/frame";
import { unitOf } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { CheckField, DurationField, NumberField } from "../../../lib/ui/fields";
import type { Settings } from "../view";
import { editSettings as set } from "./draft";
import type { FileSettings } from "./file";
import { Hours } from "./hours";
import { Own } from "./own/own";
import { Paces } from "./pace";
import { Hidden } from "./parts";
import { t } from "./words";

const changed = <T,>(list: T[], index: number, fields: Partial<T>) =>
  list.map((item, at) => (at === index ? { ...item, ...fields } : item));
const without = <T,>(list: T[], index: number) => list.filter((_, at) => at !== index);
const trash = (label: string, onClick: () => void, disabled = false) => (
  <Button kind="quiet" icon="trash" {...{ label, onClick, disabled }} />
);

// ── The loss table ──

function Losses({ losses }: Pick<Settings, "losses">) {
  const last = losses.length - 1;
  const from = (index: number) => (losses[index - 1]?.up_to ?? 0) + 1;
  const change = (index: number, fields: object) => set({ losses: changed(losses, index, fields) });
  const add = () => {
    const percent = losses[last]?.percent ?? 100;
    set({ losses: [...changed(losses, last, { up_to: from(last) + 499 }), { percent }] });
  };
  const remove = (index: number) =>
    set({ losses: changed(without(losses, index), last - 1, { up_to: undefined }) });
  return (
    <Panel title={t("losses")} how={t("lossesHow")}>
      {losses.map(({ up_to, percent }, index) => (
        <div key={index} class="loss">
          <span>{t(index < last ? "marginFrom" : "marginOver", { n: from(index) })}</span>
          {index < last && (
            <NumberField
              label={<Hidden text={t("marginTo", { n: index + 1 })} />}
              min={1}
              value={up_to}
              onChange={(to = 0) => change(index, { up_to: to })}
            />
          )}
          <span class="loses">{t("loses")}</span>
          <NumberField
            label={<Hidden text={t("lossOf", { n: index + 1 })} />}
            min={0}
            max={100}
            value={percent}
            onChange={(lost = 0) => change(index, { percent: lost })}
          />
          <span>%</span>
          {trash(t("removeStep", { n: index + 1 }), () => remove(index), last === 0)}
        </div>
      ))}
      <Button icon="plus" onClick={add}>
        {t("addStep")}
      </Button>
    </Panel>
  );
}

export function RulesStep({ file, defaults }: { file: VegaFile; defaults: Settings }) {
  const season = defaults.season && { ...defaults.season, ...file.settings?.season };
  const settings = { ...defaults, ...file.settings, season };
  const figure = (
    name: Extract<keyof FileSettings, `${string}_s`> | "planet_bonus" | "speed",
    min = 0,
  ) => ({
    label: t(name),
    min,
    value: settings[name],
    onChange: (value = min) => set({ [name]: value }),
  });
  const closing = (
    <CheckField
      label={t("sheets_close")}
      hint={t("sheetsHow")}
      value={settings.sheets_close}
      onChange={(sheets_close) => set({ sheets_close })}
    />
  );
  return (
    <div class="sheet">
      <Heading title={t("rules")} how={t("rulesHow")} />
      {!season && (
        <Panel title={t("pace")} how={t("paceHow")}>
          <Paces settings={settings} />
          <div class="pace-settings">
            <DurationField hint={t("roundHow")} {...figure("round_every_s")} />
            <DurationField hint={t("timerHow")} {...figure("turn_s")} />
            <DurationField hint={t("battleHow")} {...figure("battle_s")} />
            <DurationField hint={t("waitHow")} {...figure("wait_s")} />
          </div>
          {closing}
        </Panel>
      )}
      <div class="panels">
        <Panel title={t("production")}>
          <div class="pair">
            <DurationField
              unit={unitOf("period_s")}
              hint={t("periodHow")}
              {...figure("period_s")}
            />
            <NumberField hint={t("bonusHow")} {...figure("planet_bonus")} />
          </div>
          {settings.speed !== undefined && <NumberField {...figure("speed", 1)} />}
        </Panel>
        <Panel title={t("turns")}>
          <CheckField
            label={t("player_orders")}
            hint={t("ordersHow")}
            value={settings.player_orders}
            onChange={(player_orders) => set({ player_orders })}
          />
          <DurationField unit={unitOf("refuse_s")} hint={t("refuseHow")} {...figure("refuse_s")} />
          {season && closing}
        </Panel>
        {!season && <Hours file={file} />}
        <Losses losses={settings.losses} />
      </div>
      <Own file={file} settings={settings} />
    </div>
  );
}
