import { dictionary } from "../../../lib/i18n";

export const faultWords = dictionary("vega.prepare.fault-words", {
  reserved_id: "The ids “space” and, for [a zone], “stay” are reserved.",
  not_owned: "An army starts [in space], or on [a zone] that its alliance holds.",
  self_adjacent: "[A zone] is not its own neighbour.",
  other_planet: "A border stays within one [planet].",
  not_json: "This is not a campaign file (JSON). A .vega export is imported from the first page.",
  zone_cut_off: "This [zone] is cut off from the rest of its [planet].",
  empty_planet: "This [planet] has no [table].",
  no_ct: "With no [CT], [PX] can never become [PP].",
  no_yield: "No [zone] yields any [PX].",
  public_yields: "Anyone can read the sample’s yields: deal them at random.",
  crowded: "There are too many armies for so few [tables].",
  alliance_without_army: "This alliance has no army.",
  one_alliance: "One alliance has nobody to fight.",
  uneven_alliances: "The alliances have very different numbers of armies.",
  same_number: "Another [table] is drawn and printed with the same number.",
  too_many_drafts: "The server has no room for another draft. Discard one on the first page.",
  yield_not_back: "The timetable changes this yield, and puts it back to another figure.",
  entry_past: "That moment has already passed.",
  started: "The clock has been started, so nothing was changed.",
  hours_past: "A day is already past, so the clock will not pause for its night.",
});
