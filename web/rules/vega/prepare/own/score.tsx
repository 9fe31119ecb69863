// Extra columns, and PP for games and zones.
import "./score.css";
import type { VegaFile } from "wire/vega";
import { merged } from "../../../../lib/entry/bind";
import { dictionary } from "../../../../lib/i18n";
import { Panel } from "../../../../lib/organiser/frame";
import { Button } from "../../../../lib/ui/button";
import { CheckField, NumberField, SelectField, TextField } from "../../../../lib/ui/fields";
import { holderOptions } from "../../referee/commands/score-fields";
import { REWARDS } from "../../traits";
import { commandName, field } from "../../words/commands";
import { edit, editSettings } from "../draft";
import { newId } from "../file";
import { offerUndo } from "../parts";
import { t as words } from "../words";
import type { OwnProps } from "./own";

const t = dictionary("vega.prepare.own.score", {
  title: "Your score",
  how: "Give [PP] for games and for ground, and add columns that the referees mark, such as painting or fair play.",
  weighing:
    "An alliance’s score is its [PP], plus each column times its weight. A weight may have decimals, be 0 to count for nothing, or be negative for penalties.",
  painting: "Painting",
  fairPlay: "Fair play",
  experience: "Experience",
  numbered: "Column {n}",
});

type Column = NonNullable<VegaFile["columns"]>[number];

const MOST_COLUMNS = 8;
const USUAL = ["painting", "fairPlay", "experience"] as const;

const setColumns = (columns: Column[]) =>
  edit((file) => Object.assign(file, { columns: columns[0] ? columns : undefined }));

function newColumn(columns: Column[]): Column {
  const name =
    USUAL.map((usual) => t(usual)).find((usual) => !columns.some(({ name }) => name === usual)) ??
    t("numbered", { n: columns.length + 1 });
  return { id: newId("column"), name, of: "army" };
}

function ColumnRow({ columns, column }: { columns: Column[]; column: Column }) {
  const { name, of, weight, max, mean = false } = column;
  const change = (fields: Partial<Column>) =>
    setColumns(columns.map((one) => (one === column ? merged(one, fields) : one)));
  const remove = () => {
    setColumns(columns.filter((one) => one !== column));
    offerUndo(words("removed", { name }));
  };
  return (
    <fieldset class="own-column" aria-label={name}>
      <TextField label={field("name")} value={name} onChange={(name) => change({ name })} />
      <SelectField
        label={field("of")}
        value={of}
        options={holderOptions()}
        onChange={(of) => change({ of, mean: undefined })}
      />
      <NumberField
        label={field("weight")}
        step="any"
        placeholder="1"
        value={weight}
        onChange={(weight) => change({ weight })}
      />
      <NumberField label={field("max")} min={0} value={max} onChange={(max) => change({ max })} />
      <Button kind="quiet" icon="trash" label={words("remove", { name })} onClick={remove} />
      {of === "army" && (
        <CheckField
          label={field("mean")}
          value={mean}
          onChange={(mean) => change({ mean: mean || undefined })}
        />
      )}
    </fieldset>
  );
}

export function OwnScore({ file: { columns = [], settings } }: OwnProps) {
  return (
    <Panel title={t("title")} how={t("how")}>
      <div class="own-rewards">
        {REWARDS.map((name) => (
          <NumberField
            key={name}
            label={field(name)}
            min={0}
            placeholder="0"
            value={settings?.[name]}
            onChange={(pp) => editSettings({ [name]: pp })}
          />
        ))}
      </div>
      {columns[0] && <p class="muted">{t("weighing")}</p>}
      {columns.map((column) => (
        <ColumnRow key={column.id} {...{ columns, column }} />
      ))}
      <div class="row">
        <Button
          icon="plus"
          disabled={columns.length >= MOST_COLUMNS}
          onClick={() => setColumns([...columns, newColumn(columns)])}
        >
          {commandName("add_column")}
        </Button>
      </div>
    </Panel>
  );
}
