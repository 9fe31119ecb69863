// The commands, fields and events that the engine and sealed orders give to every game.
import { dictionary } from "../../lib/i18n";

export const engineCommands = dictionary("common.engine-words.engineCommands", {
  start: "Start the clock",
  pause: "Pause the clock",
  outage: "Note an outage",
  resume: "Resume after an outage",
  advance: "Move the clock on",
  hours: "Set opening hours",
  time_zone: "Time zone",
  timetable: "Timetable",
  missed: "Missed entry of the timetable",
  prepare: "Prepared again from a new file",
  display: "Set a display",
  finish: "End the game",
  disclose: "Lift secrecy",
  orders: "Orders",
  withdraw: "Withdraw orders",
  resolve: "Resolution",
  schedule: "Deadline",
});

export const engineFields = dictionary("common.engine-words.engineFields", {
  reason: "Reason",
  seconds: "Time",
  hours: "Opening hours",
  opens: "Opens",
  closes: "Closes",
  time_zone: "Time zone",
  at: "Time of day",
  at_ms: "Campaign time",
  title: "Title",
  command: "Command",
  add: "New entries",
  drop: "Dropped entries",
  scene: "Scene",
  theme: "Theme",
  deadline_ms: "Deadline, in milliseconds of the campaign",
  every_s: "Time for each turn",
  when_all_in: "Once all orders are in",
  grace_s: "Grace period",
  patient: "Wait for missing orders",
  true: "yes",
  false: "no",
});

export const engineEvents = dictionary("common.engine-words.engineEvents", {
  clock_started: "The clock started",
  clock_paused: "The clock was paused",
  clock_outage: "The server was down",
  clock_advanced: "The clock was moved on",
  hours_set: "Opening hours were set",
  corrected: "The game master made a correction",
  disclosed: "Secrecy was lifted",
});

/** In place of the history's own, which speak of tables, referees and nights. */
export const distantWords = dictionary("common.engine-words.distantWords", {
  referee: "Game master",
  searchHint: "A name, a place, a reason…",
  reasonHint: "Optional. Only the game master reads it.",
  night: "Take time off the clock",
});
