// The scores in full, for the report and for paper.
import { EMPTY } from "../../../lib/patch";
import "./tables.css";
import type { ComponentChildren } from "preact";
import type { Id } from "../../../lib/protocol";
import { ranked } from "../chart/model";
import { AllianceLabel, ArmyLabel } from "../labels";
import type { VegaView } from "../view";
import { playerNote } from "../words";
import { field } from "../words/commands";
import { heading } from "../words/own";
import { columnsOf, decimal, scoreText } from "./figures";
import { rankedPlayers } from "./players";
import { pooledText, t, termsText } from "./words";

type Row = { id: Id; rank?: number; label: ComponentChildren; cells: ComponentChildren[] };

function Scores(props: { of: string; heads: [name: string, note?: string][]; rows: Row[] }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scores" aria-label={`${t("score")} · ${props.of}`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>{t("rank")}</th>
            <th>{props.of}</th>
            {props.heads.map(([name, note], index) => (
              <th key={index}>
                {name} <small>{note}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {props.rows.map(({ id, rank, label, cells }) => (
            <tr key={id}>
              <td class="numeral">{rank}</td>
              <th scope="row">{label}</th>
              {cells.map((cell, index) => (
                <td key={index} class="numeral">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Where an alliance's PP came from. */
export type Source = [name: string, pp: (alliance: Id) => number];

export function AllianceScores({ view, sources = [] }: { view: VegaView; sources?: Source[] }) {
  const columns = columnsOf(view);
  const rows = ranked(view).map((alliance) => {
    const { id, rank, pp, marks = EMPTY, worth = EMPTY } = alliance;
    const weighted = columns.map((column) => (
      <>
        {decimal(worth[column.id])}{" "}
        {column.weight !== 1 && column.id in marks && (
          <small>
            {decimal(marks[column.id])} × {decimal(column.weight)}
          </small>
        )}
      </>
    ));
    const figures = [...sources.map(([, of]) => decimal(of(id))), pp, ...weighted];
    const cells = view.columns ? [...figures, scoreText(alliance)] : figures;
    return { id, rank, label: <AllianceLabel {...{ view, id }} />, cells };
  });
  const heads: [string, string?][] = [
    ...sources.map(([name]): [string] => [name]),
    [heading("pp")],
    ...columns.map((column): [string, string] => [column.name, pooledText(column)]),
  ];
  if (view.columns) heads.push([t("score")]);
  return <Scores of={field("alliance")} {...{ heads, rows }} />;
}

export function PlayerScores({ view }: { view: VegaView }) {
  const columns = columnsOf(view, "army");
  const rows = rankedPlayers(view).map(({ id, rank, score, marks = EMPTY }) => ({
    ...{ id, rank },
    label: <ArmyLabel {...{ view, id }} note={playerNote(view, id)} />,
    cells: [...columns.map((column) => marks[column.id]), decimal(score)],
  }));
  const heads = columns.map((column): [string, string] => [column.name, termsText(column)]);
  return rows[0] ? (
    <Scores of={field("army")} heads={[...heads, [t("score")]]} rows={rows} />
  ) : null;
}
