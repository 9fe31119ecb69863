import { dictionary } from "../../../../lib/i18n";

export const t = dictionary("vega.referee.season.words", {
  week: "This round",
  deadline: "Deadline: {date}",
  count: "{n} of {total} have planned",
  begin: "Start the season",
  plans: "Plans",
  planned: "Has planned",
  unplanned: "No plan yet",
  awaited: "To be confirmed",
  confirm: "Confirm",
  drop: "Drop",
  by: "by {date}",
  overdue: "Overdue: {date}",
  rule: "Rule on it",
  games: "Games played",
  story: "Story of {player}",
  which: "Game",
  season: "Season",
  change: "Change…",
});
