import type { ComponentChildren } from "preact";

/** `look` is the class of its cells. With no `cell`, they are left blank. */
export type Column<Row> = [heading: string, cell?: (row: Row) => ComponentChildren, look?: string];

/** A `title` is in the head, which a printer repeats on every page. */
export function Table<Row>(props: {
  class: string;
  title?: ComponentChildren;
  rows: Row[];
  columns: Column<Row>[];
}) {
  const { title, rows, columns } = props;
  return (
    <table class={props.class}>
      <thead>
        {title && (
          <tr>
            <td colSpan={columns.length}>{title}</td>
          </tr>
        )}
        <tr>
          {columns.map(([heading]) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            {columns.map(([heading, cell, look]) => (
              <td key={heading} class={look}>
                {cell?.(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
