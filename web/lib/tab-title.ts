/** A tab in the background shows little, so what waits for the reader comes first. */
export function titleTab(unread: number, ...parts: (string | false | undefined)[]): void {
  document.title = `${unread ? `(${unread}) ` : ""}${[...new Set(parts)].filter(Boolean).join(" · ")}`;
}
