import { dictionary } from "../../../lib/i18n";

export const rosterWords = dictionary("vega.prepare.roster-words", {
  row: "Row {row}:",
  workbook: "This is a workbook. Save its sheet as CSV, or copy its cells and paste them here.",
  not_text: "This file is not text. Save it as CSV in UTF-8.",
  too_long: "This list is too long for a campaign.",
  no_header: "No row has the headings Player, Army, Alliance and Points.",
  no_rows: "There is no army under the headings.",
  missing_column: "no column is headed “{column}”.",
  two_columns: "two columns could be “{column}”. Rename one.",
  unclosed_quote: "a quotation mark opens a cell and does not close it.",
  extra_cells: "it has more cells than there are headings. Is there a comma inside one?",
  empty_cell: "the cell under “{column}” is empty.",
  long_cell: "the cell under “{column}” is too long.",
  bad_points: "the points “{value}” are not a whole number, in digits, up to a million.",
  ambiguous_points:
    "in “{value}” the mark may be for thousands or for decimals. Write digits alone.",
  repeated_row: "row {value} has the same player and army.",
  too_many_alliances: "“{value}” is one alliance too many.",
});
