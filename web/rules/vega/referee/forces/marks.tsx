// The sheet of marks: a row for each player or alliance, and a box for each of its columns.
import { EMPTY } from "../../../../lib/patch";
import "./marks.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { inOrder } from "../../chart/model";
import { AllianceLabel, dotted } from "../../labels";
import { columnsOf, decimal } from "../../score/figures";
import { PlayerLabel } from "../../score/players";
import { termsText, t as words } from "../../score/words";
import { armyWords, closestFirst, matches } from "../../search";
import type { Column, VegaView } from "../../view";
import { playerName, term } from "../../words";
import { field } from "../../words/commands";
import { Statement } from "../../words/statement";
import type { AtDesk } from "../desk";
import { FormButton } from "../entry/buttons";
import { MarkBox } from "./mark-box";

const t = dictionary("vega.referee.forces.marks", {
  how: "Type a mark and press Enter: it is stored, and everyone can see it. +2 adds to a mark, and an empty box removes it.",
  marked: "{marked} of {all} marked",
  columns: "Columns and their statements",
});

interface Row {
  id: Id;
  name: string;
  label: ComponentChildren;
  shown: boolean;
  rank?: number;
  score?: number;
  marks?: Record<Id, number>;
}

/** In an order that no mark changes, so that no row moves under the referee's fingers. */
function rowsOf(view: VegaView, of: Column["of"], query: string): Row[] {
  if (of === "alliance") {
    return inOrder(view.alliances).map((alliance) => ({
      ...alliance,
      label: <AllianceLabel view={view} id={alliance.id} />,
      shown: matches(query, alliance.name),
    }));
  }
  const rows = inOrder(view.armies).map(({ id, retired, ...army }) => ({
    ...{ ...army, id, name: playerName(view, id) },
    label: <PlayerLabel {...{ view, id }} note={dotted(retired && term("retired"), army.name)} />,
    shown: matches(query, armyWords(view, id)),
  }));
  rows.sort((a, b) => a.name.localeCompare(b.name));
  const ids = rows.map(({ id }) => id);
  const found = closestFirst(query, ids, (id) => armyWords(view, id));
  const places = new Map(found.map((id, place) => [id, place]));
  return rows.sort((a, b) => (places.get(a.id) ?? -1) - (places.get(b.id) ?? -1));
}

const OPEN_BOXES = ".marks tr:not([hidden]) input";
let lastColumn: Id | undefined;

/** Down the column, or back to the search if that found the row: for the next name on the pile. */
function goOn(box: HTMLInputElement): void {
  const { column } = box.dataset;
  const boxes = [...document.querySelectorAll<HTMLInputElement>(OPEN_BOXES)].filter(
    ({ dataset }) => dataset.column === column,
  );
  const search = document.querySelector<HTMLInputElement>(".forces-search");
  const next = search?.value ? search : (boxes[boxes.indexOf(box) + 1] ?? box);
  next?.focus();
  next?.select();
  lastColumn = column;
}

/** From the search to the first row that it found, in the column that is being filled in. */
export function goToFirstMark(): void {
  const boxes = [...document.querySelectorAll<HTMLInputElement>(OPEN_BOXES)];
  (boxes.find(({ dataset }) => dataset.column === lastColumn) ?? boxes[0])?.focus();
}

function Sheet({ desk, of, query }: AtDesk & { of: Column["of"]; query: string }) {
  const columns = columnsOf(desk.view, of);
  if (columns.length === 0) return null;
  const rows = rowsOf(desk.view, of, query);
  const marked = (column: Id) => rows.filter(({ marks = EMPTY }) => column in marks).length;
  return (
    <div class="marks" hidden={!rows.some(({ shown }) => shown)}>
      <table>
        <thead>
          <tr>
            <th>{field(of === "army" ? "commander" : of)}</th>
            {columns.map((column) => (
              <th key={column.id}>
                {column.name}
                <small>{termsText(column)}</small>
                <small>{t("marked", { marked: marked(column.id), all: rows.length })}</small>
              </th>
            ))}
            <th>{words("score")}</th>
            <th>{words("rank")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, label, shown, score, rank }) => (
            // A row is hidden and not dropped, so that a box keeps what it could not send.
            <tr key={id} hidden={!shown}>
              <th scope="row">{label}</th>
              {columns.map((column) => (
                <MarkBox
                  key={column.id}
                  {...{ desk, column }}
                  holder={id}
                  label={dotted(column.name, name)}
                  onDone={goOn}
                />
              ))}
              <td class="numeral">{decimal(score)}</td>
              <td class="numeral muted">{rank}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Terms({ desk, column }: AtDesk & { column: Column & { id: Id } }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="card marks-column" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <b>{column.name}</b> <span class="muted">{termsText(column)}</span>
      </summary>
      {open && (
        <div class="stack">
          <div class="row">
            <FormButton desk={desk} command={{ type: "set_column", column: column.id }} />
            <FormButton desk={desk} command={{ type: "drop_column", column: column.id }} />
          </div>
          <Statement campaign={desk.campaign} account={`column:${column.id}`} />
        </div>
      )}
    </details>
  );
}

export function Marks({ desk, query }: AtDesk & { query: string }) {
  useStore(desk.campaign.outbox.entries);
  return (
    <div class="marks-page">
      <div class="stack">
        <p class="muted">{t("how")}</p>
        <Sheet {...{ desk, query }} of="alliance" />
        <Sheet {...{ desk, query }} of="army" />
      </div>
      <section class="stack" aria-label={t("columns")}>
        <h2 class="eyebrow">{t("columns")}</h2>
        {columnsOf(desk.view).map((column) => (
          <Terms key={column.id} {...{ desk, column }} />
        ))}
        <div class="row">
          <FormButton desk={desk} icon="plus" command={{ type: "add_column" }} />
        </div>
      </section>
    </div>
  );
}
