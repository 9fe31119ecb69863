// The phases and stages of a game by mail, and what to do at each.
import { dictionary } from "../../../../lib/i18n";

export const phaseName = dictionary("twilight.mail.words.stages.phaseName", {
  setup: "Set-up",
  strategy: "Strategy",
  action: "Actions",
  status: "Status",
  end: "The end",
});

export const stageName = dictionary("twilight.mail.words.stages.stageName", {
  opening: "Opening the game",
  seat_roll: "The roll for seats",
  seat_pick: "Picking a seat",
  race_roll: "The roll for races",
  race_pick: "Picking races",
  race_draw: "Blind draws",
  position_auction: "Auction of start positions",
  speaker_auction: "Auction of the speaker",
  objective_discard: "Discarding an objective",
  strategy_pick: "Picking strategies",
  action: "Choosing an action",
  secondary: "Secondary ability",
  resolution: "Applying the card",
  movement: "Movement",
  pds_fire: "PDS fire",
  pds_losses: "Losses to PDS",
  pre_combat: "Pre-combat effects",
  barrage: "Barrage",
  retreats: "Announcing retreats",
  battle_roll: "Battle dice",
  battle_losses: "Battle losses",
  landing: "Landings",
  invasion_roll: "Invasion dice",
  invasion_losses: "Invasion losses",
  production: "Production",
  claims: "Claiming objectives",
  scoring: "Scoring objectives",
  progression: "The progression chart",
  exchange: "Trade goods at 2 to 1",
  racial_technology: "Racial technology",
  refresh: "Planets and facilities",
  hand_limit: "The hand limit",
  redistribution: "Redistributing counters",
  fleet_upkeep: "Upkeep of large fleets",
  seed_reveal: "Revealing the seed",
  ended: "The game is over",
  mines: "Mines",
  bombardment: "Bombardment",
  ground_pds: "PDS fire at the landing",
  bombardment_losses: "Losses to bombardment",
  ground_pds_losses: "Losses of the landing troops",
});

/** For whoever the stage waits for. */
export const stageHint = dictionary("twilight.mail.words.stages.stageHint", {
  opening: "Check the board and the items first. Opening publishes the hash of the dice’s seed.",
  seat_roll: "The highest roll picks a seat. Ties roll again.",
  seat_pick: "The others follow clockwise, by their rolls.",
  race_roll: "The highest roll picks a race first.",
  race_pick: "Pick a race openly, or pass to draw one in secret afterwards.",
  race_draw: "Only you and the GM see this. The third draw must be kept.",
  position_auction:
    "Take a free position or outbid a flag. In the end each receives the highest bid less their own.",
  speaker_auction: "The winner pays in goods, and every other player receives as much.",
  objective_discard: "You keep the other one.",
  strategy_pick: "The lowest number acts first. Each card left over gains a bonus marker.",
  resolution: "Apply what the card says, with adjustments, then go on.",
  pre_combat: "Ask for any rolls in this order: race, technology, action cards. Then go on.",
  retreats:
    "A retreat is made after this round’s dice and losses. Ships above the fleet limit where it ends are lost.",
  claims: "Tell the GM, in secret, which objectives you meet.",
  scoring: "Score the claims that are met, then go on.",
  progression: "Apply your group’s chart, then go on.",
  exchange: "Enter the exchanges that players ask for as adjustments.",
  racial_technology: "Hand out any racial technologies from the items.",
  refresh:
    "Planets are refreshed. Apply their abilities and place facilities: cards and counters are dealt next.",
  hand_limit: "You may keep 7 cards of a kind.",
  fleet_upkeep: "Charge for fleet limits above 8, then go on.",
  seed_reveal: "With the seed, anyone can check every roll.",
  pds_fire: "One die for each PDS in range. To hold fire, set the dice to 0.",
  mines:
    "One die for each enemy ship; a hit falls on that ship. The field is spent, unless you hold fire.",
  bombardment:
    "Each ship fires once in an action. Those that do not roll keep their shot for the next planet.",
});
