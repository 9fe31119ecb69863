import { dictionary } from "../../../lib/i18n";

export const rosterWords = dictionary("vega.prepare.roster-words", {
  row: "Row {row}:",
  workbook:
    "This workbook cannot be opened. Save it as .xlsx or CSV, or copy its cells and paste them here.",
  not_text: "This file is not text. Save it as CSV in UTF-8.",
  too_long: "This list is too long for a campaign.",
  no_header: "The headings do not say which column is which. Choose them above.",
  no_rows: "There is no army under the headings.",
  missing_column: "no column is headed “{column}”. Say above what to take.",
  two_columns: "two columns could be “{column}”. Choose one above.",
  unclosed_quote: "a quotation mark opens a cell and does not close it.",
  extra_cells: "it has more cells than there are headings. Is there a comma inside one?",
  empty_cell: "the cell under “{column}” is empty.",
  long_cell: "the cell under “{column}” is too long.",
  bad_points: "the points “{value}” are not a whole number, in digits, up to a million.",
  ambiguous_points:
    "in “{value}” the mark may be for thousands or for decimals. Write digits alone.",
  repeated_row: "row {value} has the same player and army.",
  too_many_alliances: "“{value}” is one alliance too many.",
  unknown_column: "the column chosen for “{column}” is no longer there.",
  wrong_encoding: "This file is not text in that encoding.",
  no_alliances:
    "The sheet names no alliance to deal armies to. Add the alliances first, and choose no column for them.",
  sheet: "Sheet",
  columnOf: "Column: {column}",
  given: "Given name",
  noColumn: "None",
  dealThem: "None: deal them",
  defaultPoints: "Points, where missing",
  headings: "Headings’ row (0: none)",
  encoding: "Encoding",
  usualEncoding: "Automatic",
  dealt:
    "{n} {n|army has|armies have} no alliance in the sheet. New ones are dealt evenly, and you can move them in the list.",
});
