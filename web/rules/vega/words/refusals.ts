// Importing this teaches `refusalText` and `ProblemNotice` the refusals of Vega III.
import { dictionary } from "../../../lib/i18n";
import type { View } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import type { VegaView } from "../view";
import { armyName, placeName } from "./terms";

const t = dictionary({
  en: {
    already_moved: "This army has already moved this turn.",
    ask_referee: "Only a referee can do this now.",
    bad_destination:
      "A shipment goes to an ally that is not in battle, or to a free CT of the alliance.",
    bad_interceptor: "The interceptor must be an enemy army in space.",
    bad_recovery: "Recovered PX go to commanders in the battle, up to what the table offers.",
    bad_retreat: "A retreat goes to an adjacent zone of the alliance, with no battle.",
    bad_shares: "The shares must go to the winners and add up to the spoils.",
    bad_sides: "These are not the two sides of the battle.",
    bad_spectators: "Each side needs one army on the table that fights.",
    battle_begun: "The battle has already begun.",
    battle_open: "A battle is still open.",
    comms_used: "The communications centre has already been used in this battle.",
    contingent_away: "This army already has a contingent out.",
    engaged: "This army is engaged in a battle.",
    no_battle: "There is no such battle under way.",
    no_comms: "The alliance does not hold this planet’s communications centre.",
    no_spaceport: "This army is not on a spaceport.",
    not_allied: "These armies are not allied.",
    not_enough_px: "There are not enough PX.",
    not_together: "Both armies must be in the same place, with no enemy there.",
    not_your_turn: "It is not this army’s turn.",
    no_contingent: "This army has no contingent out.",
    no_sheet: "No score has been entered yet.",
    not_in_battle: "This army is not in that battle.",
    occupied: "A zone keeps its owner while that alliance has an army on it.",
    own_sheet: "It is for the other side to answer this score.",
    retired: "This army has left the campaign.",
    retreat_available: "An army that can retreat cannot be extracted.",
    third_side: "Two other alliances are fighting there.",
    unreachable: "That is more than one move away.",
    bad_losses: "Its margins must rise, and only the last step goes without one.",
    no_collector: "This zone has no CPX: give it an owner.",
    no_weather: "Weather is only for the zones of a planet with a weather centre.",
    not_a_neighbour: "Neighbours are other zones of the same planet.",
    one_account: "Choose one army, one zone or one alliance.",
    one_receiver: "Choose either an army or a CT.",
    owned_and_unclaimed: "A zone cannot both get an owner and lose its CPX.",
    there_already: "This army is there already.",
    unseen_shares:
      "Your side’s sheet credits PX to other commanders. To change that, give a figure for each of them.",
    whereabouts: "{text} Position of {army}: {at}.",
  },
  fr: {
    already_moved: "Cette armée s’est déjà déplacée ce tour-ci.",
    ask_referee: "Seul un arbitre peut le faire à présent.",
    bad_destination: "Une expédition va à un allié hors bataille, ou à un CT libre de l’alliance.",
    bad_interceptor: "L’intercepteur doit être une armée ennemie dans l’espace.",
    bad_recovery:
      "Les PX récupérés vont aux commandants de la bataille, dans la limite de la table.",
    bad_retreat: "Un repli se fait sur une zone adjacente de l’alliance, sans bataille.",
    bad_shares: "Les parts doivent revenir aux vainqueurs et totaliser le butin.",
    bad_sides: "Ce ne sont pas les deux camps de la bataille.",
    bad_spectators: "Chaque camp doit garder sur la table une armée qui combat.",
    battle_begun: "La bataille a déjà commencé.",
    battle_open: "Une bataille est encore ouverte.",
    comms_used: "Le centre de communications a déjà servi dans cette bataille.",
    contingent_away: "Cette armée a déjà détaché un contingent.",
    engaged: "Cette armée est engagée dans une bataille.",
    no_battle: "Cette bataille n’est pas en cours.",
    no_comms: "L’alliance ne tient pas le centre de communications de cette planète.",
    no_spaceport: "Cette armée n’est pas sur un spatioport.",
    not_allied: "Ces armées ne sont pas alliées.",
    not_enough_px: "Il n’y a pas assez de PX.",
    not_together: "Les deux armées doivent être au même endroit, sans ennemi.",
    not_your_turn: "Ce n’est pas le tour de cette armée.",
    no_contingent: "Cette armée n’a détaché aucun contingent.",
    no_sheet: "Aucun score n’a encore été saisi.",
    not_in_battle: "Cette armée ne participe pas à cette bataille.",
    occupied: "Une zone garde son propriétaire tant que cette alliance y a une armée.",
    own_sheet: "C’est à l’autre camp de répondre à ce score.",
    retired: "Cette armée a quitté la campagne.",
    retreat_available: "Une armée qui peut se replier ne peut pas être extraite.",
    third_side: "Deux autres alliances s’y affrontent.",
    unreachable: "C’est à plus d’un déplacement.",
    bad_losses: "Ses écarts doivent croître, et seul le dernier palier n’en a pas.",
    no_collector: "Cette zone n’a pas de CPX : donnez-lui un propriétaire.",
    no_weather: "La météo ne concerne que les zones d’une planète dotée d’un centre météo.",
    not_a_neighbour: "Les voisines sont d’autres zones de la même planète.",
    one_account: "Choisissez une armée, une zone ou une alliance.",
    one_receiver: "Choisissez soit une armée, soit un CT.",
    owned_and_unclaimed: "Une zone ne peut pas à la fois changer de mains et perdre son CPX.",
    there_already: "Cette armée s’y trouve déjà.",
    unseen_shares:
      "La feuille de votre camp attribue des PX à d’autres commandants. Pour changer cela, donnez un chiffre à chacun d’eux.",
    whereabouts: "{text} Position de {army} : {at}.",
  },
});

const isVega = (view: View): view is VegaView => view.ruleset === "vega";

addRefusals((code, values, { whereabouts }, view) => {
  const text = t.find(code, values);
  if (!text || !whereabouts || !view || !isVega(view)) return text;
  const { id, at } = whereabouts;
  return t("whereabouts", { text, army: armyName(view, id), at: placeName(view, at) });
});
