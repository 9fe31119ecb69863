// Importing this teaches `refusalText` and `ProblemNotice` the refusals of Vega III.
import { dictionary } from "../../../lib/i18n";
import { addRefusals } from "../../../lib/refusals";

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
    retreat_available: "An army that can retreat cannot be extracted.",
    third_side: "Two other alliances are fighting there.",
    unreachable: "That is more than one move away.",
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
    retreat_available: "Une armée qui peut se replier ne peut pas être extraite.",
    third_side: "Deux autres alliances s’y affrontent.",
    unreachable: "C’est à plus d’un déplacement.",
  },
});

addRefusals(t.find);
