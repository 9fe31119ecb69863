// The refusals that only a referee or the organiser can meet, and so no phone need carry.
import { dictionary } from "../../../lib/i18n";
import { addRefusals } from "../../../lib/refusals";

const t = dictionary("vega.referee.refusals", {
  bad_interceptor: "The interceptor must be an enemy army [in space].",
  bad_shares: "The shares must go to the winners and add up to the spoils.",
  bad_spectators: "Each side needs one army on the [table] that fights.",
  battle_open: "A battle is still open.",
  contingent_away: "This army already has a contingent out.",
  no_contingent: "This army has no contingent out.",
  occupied: "[A table] keeps its owner, and stays open, while an army stands on it.",
  not_away: "This army is neither away nor retired.",
  bad_table: "Choose [a table] with no battle and no enemy of the defender.",
  has_sheet: "This game has a sheet, which no automatic ruling overrules.",
  bad_deadlines: "Each deadline must come after the one before.",
  season_pace: "A season’s deadlines set its pace.",
  bad_losses: "Its margins must rise, and only the last step goes without one.",
  too_few_tables: "Each [planet] needs at least one [table].",
  no_zones: "The map has no [table] yet.",
  other_game: "This file is not for Vega III.",
  not_base64: "The file was damaged on its way. Choose it again.",
  no_collector:
    "This [table] has no [PX:CPX>collector] at work: it needs an owner, and to be open.",
  no_weather: "Weather is only for the [zones] of [a planet] with a weather centre.",
  not_a_neighbour: "Neighbours are other [zones] of the same [planet].",
  no_objective: "That objective has already been awarded or withdrawn.",
  bad_mark: "A mark goes from 0 to its column’s highest.",
  mark_above: "A higher mark has already been given: change that one first.",
  no_room: "There is no room for another column.",
  too_fine: "A weight has two decimals at most.",
  no_mean: "Only a column for players has a mean.",
  one_holder: "A column takes either players or alliances.",
  one_mark: "Give a mark, or a change, or remove the mark: one of the three.",
  one_audience: "Choose everyone, one alliance or one army.",
  one_account: "Choose one army, one [zone] or one alliance.",
  one_receiver: "Choose either an army or [a CT].",
  owned_and_unclaimed: "[A zone] cannot both get an owner and lose its [PX:CPX>collector].",
});

addRefusals(t.find);
