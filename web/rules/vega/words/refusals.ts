// Importing this teaches `refusalText` and `ProblemNotice` the refusals of Vega III.
import { dictionary, rare } from "../../../lib/i18n";
import type { View } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import type { VegaView } from "../view";
import { armyName, placeName } from "./terms";

const t = dictionary("vega.words.refusals", {
  already_moved: "This army has already moved this turn.",
  ask_referee: "Only a referee can do this now.",
  bad_destination:
    "A shipment goes to an ally that is not in battle, or to a free [CT] of the alliance.",
  bad_recovery:
    "Recovered [PX go~goes] to commanders in the battle, up to what the [table] offers.",
  bad_retreat: "A retreat goes to an adjacent [zone] of the alliance, with no battle.",
  bad_sides: "These are not the two sides of the battle.",
  battle_begun: "The battle has already begun.",
  comms_used: "The communications centre has already been used in this battle.",
  engaged: "This army is engaged in a battle.",
  no_battle: "There is no such battle under way.",
  no_comms: "The alliance does not hold this [planet]’s communications centre.",
  no_spaceport: "This army is not on [a spaceport].",
  not_allied: "These armies are not allied.",
  not_enough_px: "There [PX:are~is] not enough [PX].",
  not_together: "Both armies must be in the same place, with no enemy there.",
  not_your_turn: "It is not this army’s turn.",
  no_sheet: "No score has been entered yet.",
  not_in_battle: "This army is not in that battle.",
  own_sheet: "It is for the other side to answer this score.",
  retired: "This army has left the campaign.",
  retreat_available: "An army that can retreat cannot be extracted.",
  third_side: "Two other alliances are fighting there.",
  unreachable: "That is more than one move away.",
  away: "This army’s player is away.",
  not_enemies: "These two armies are of the same alliance.",
  playing: "This player already has a game.",
  truce: "There is a truce: no move may open a battle.",
  one_outcome: "Give either the score or the side that gives up.",
  nobody_concedes: "These figures go with a side that gives up.",
  break_with_opponent: "An opponent is only named when asking for a game.",
  closed: "That [table] is closed.",
  there_already: "This army is there already.",
  unseen_shares:
    "Your side’s sheet credits [PX] to other commanders. To change that, give a figure for each of them.",
  no_season: "This campaign is not a season.",
  whereabouts: "{text} Position of {army}: {at}.",
  ...rare({
    in_season: "In a season, moves and rounds wait for the deadline.",
    season_over: "The season has no round left for that.",
    reported_already: "A game between these two has been reported already.",
    too_many_games: "Too many games are recorded, or await confirmation.",
    no_game: "That game is not there, or has been withdrawn.",
    not_your_game: "This army did not play in that game.",
    both_scores: "Give both players’ VP, or neither.",
    winner_behind: "The winner has fewer VP than the loser.",
    bad_day: "It must be a day, such as 2027-01-12.",
    day_to_come: "That day has not come yet.",
    own_opponent: "A game takes two players.",
  }),
});

const isVega = (view: View): view is VegaView => view.ruleset === "vega";

addRefusals((code, values, { whereabouts }, view) => {
  const text = t.find(code, values);
  if (!text || !whereabouts || !view || !isVega(view)) return text;
  const { id, at } = whereabouts;
  return t("whereabouts", { text, army: armyName(view, id), at: placeName(view, at) });
});
