// A Vega III campaign as the server shows it. What is secret or does not exist is absent. The order
// of keys means nothing: `index` is the campaign file's order.
import type { OwnWords } from "../../lib/own-words";
import type { Id, View } from "../../lib/protocol";
import type { VegaEvent } from "./view-events";

export type { Cause, Changes, LedgerLine, VegaEvent } from "./view-events";

/** A zone's id, or "space". */
export type Place = Id;
export type Feature = "ct" | "spaceport" | "comms" | "weather";
export type Weather = "clear" | "acid_rain" | "em_storm" | "solar_bombardment";
export type Reveal = "nobody" | "alliance" | "everyone";
export const COMMS_USES = [
  "reroll_reserve",
  "reroll_scatter",
  "jam_reserve",
  "jam_scatter",
] as const;
export type CommsUse = (typeof COMMS_USES)[number];
export type SheetStatus = "submitted" | "agreed" | "disputed";
export type Amounts = Record<Id, number>;

/** A PNG or a JPEG, at `/campaigns/{id}/pictures/{digest}`. Its size is in pixels. */
export interface Picture {
  digest: string;
  width: number;
  height: number;
}

export interface Alliance {
  index: number;
  name: string;
  colour: string;
  emblem?: Picture;
  pp: number;
  /** By `score`, or without one by PP. Equals share a rank. */
  rank: number;
  /** With columns: its PP plus their `worth`, to the hundredth. */
  score?: number;
  /** By column: its own mark, or its armies' sum or mean; and that times the column's weight. */
  marks?: Amounts;
  worth?: Amounts;
  /** Zones that it cannot enter: two others are fighting there. */
  barred: Id[];
  /** How many armies it has, retired ones aside. */
  size: number;
}

export interface Planet {
  index: number;
  name: string;
  /** The alliance that holds it whole. */
  holder?: Id;
  /** It has a weather centre, so each round rolls for its zones. */
  weather?: true;
  /** Its map. */
  picture?: Picture;
}

export interface Zone {
  index: number;
  name: string;
  planet: Id;
  adjacent: Id[];
  /** Its place on its planet's picture, in thousandths from the top left: both, or neither. */
  x?: number;
  y?: number;
  /** Where one move goes from here. */
  reach: Place[];
  /** Those that stand on it, in the campaign file's order. */
  armies: Id[];
  features: Feature[];
  recovery?: number;
  owner?: Id;
  yield?: number;
  /** What the planet adds to its next production. */
  bonus?: number;
  stock: number;
  next_ms?: number;
  forecast?: Weather;
  /** Its scenario, in the organiser's words. */
  brief?: string;
  /** Its table is out of service: nobody enters it, and it has no `next_ms`. */
  closed?: true;
}

export interface Army {
  index: number;
  name: string;
  /** In place of a name that another army has too: with its player's, or a number. */
  title?: string;
  commander: string;
  alliance: Id;
  points: number;
  at: Place;
  reveal: Reveal;
  px?: number;
  /** It has no turn left in this round. */
  played?: true;
  engaged?: true;
  /** The zone where its contingent is. */
  contingent?: Id;
  /** It has left the campaign; its name is kept for the log. */
  retired?: true;
  /** For its commander and referees. */
  plan?: Plan;
  /** For the same: how many shipments meant for it were intercepted. */
  missed_shipments?: number;
  /** Its player is out of the hall. */
  away?: true;
  /** Its player has answered the roll call. With `away`, they ask to come back. */
  here?: true;
  games: number;
  waiting_since_ms?: number;
  /** When its wait passes the organiser's limit. */
  too_long_ms?: number;
  asks?: Wish;
  /** After the end. */
  figures?: PlayerFigures;
  /** By column. */
  marks?: Amounts;
  /** In the players' ranking, once any mark counts: its marks times their weights. */
  score?: number;
  rank?: number;
}

/** Marks that referees give, and that count in the ranking beside PP. */
export interface Column {
  index: number;
  name: string;
  of: "alliance" | "army";
  /** What a mark of 1 is worth in PP. */
  weight: number;
  max?: number;
  /** An alliance gets the mean of its armies' marks, and not their sum. */
  mean?: true;
}

/** Set by `ask` or `offer`; dropped by `unask`, or once it is granted or pointless. */
export interface Wish {
  for: "game" | "break" | "contingent";
  opponent?: Id;
  zone?: Id;
  points?: number;
}

/** Time away or in a truce is neither idle nor played. */
export interface PlayerFigures {
  games: number;
  idle_ms: number;
  played_ms: number;
  longest_wait_ms: number;
  /** Games against somebody whom they had met. */
  rematches: number;
  /** The most games against one opponent. */
  most_meetings: number;
}

export interface Spread {
  least: number;
  median: number;
  most: number;
}

/** Over all players but those who retired, or who are away and never played. */
export interface HallFigures {
  players: number;
  idle_ms: number;
  played_ms: number;
  longest_wait_ms: Spread;
  games: Spread;
  rematches: number;
  most_meetings: number;
}

export interface Hall {
  /** The armies whose players have no game, longest wait first. */
  waiting: Id[];
  /** The zones with a battle, soonest free first. */
  busy: Id[];
  /** After the end. */
  figures?: HallFigures;
}

/** Set by `plan {army, to, take?}`, where `to` may be "stay"; dropped by `unplan {army}`. */
export interface Plan {
  to: Place;
  take: boolean;
  /** Its turn has come and it was not carried out: the commander is asked. */
  held?: "occupants_changed" | "illegal" | "corrected" | "truce";
}

export interface Round {
  number: number;
  order: Id[];
  turn?: Id;
  next?: Id;
  moved?: true;
  /** When the turn timer ends this turn. */
  ends_ms?: number;
  /** The earliest time at which the server draws the next round, and what it waits for besides. */
  next_ms?: number;
  awaits?: "turns" | "armies";
  /** In a season: when the plans are played. */
  deadline_ms?: number;
  /** It takes no plans, and is for the season's last games. */
  last?: true;
  /** Its deadline has passed too, and a referee may finish the campaign. */
  over?: true;
}

/** What a sheet says. A veiled referee is shown nothing of the recovered PX. */
export interface Figures {
  by: Id;
  /** For a giving up, those that make the same margin. */
  vp: Amounts;
  /** The side that gives up, and the other figures of a `concede`. */
  concedes?: Id;
  objectives?: number;
  scored?: number;
  /** Absent for a draw. */
  winner?: Id;
  margin: number;
  /** By army. Referees see all; a commander sees their own, and those that they wrote. */
  recovered?: Amounts;
  /** By side, on a zone with a recovery scenario. Agreeing covers these and the VP. */
  recovered_totals?: Amounts;
}

/** The fields of the `result` that confirms a sheet. */
export interface ReadyResult {
  zone: Id;
  vp: Amounts;
  recovered?: Amounts;
  /** In place of `recovered`, for a veiled referee. */
  recovered_from?: Id;
  /** The winners' own split. */
  weights?: Amounts;
}

/** The fields of the `concede` that confirms a giving up. */
export interface ReadyConcession {
  zone: Id;
  alliance: Id;
  objectives: number;
  scored: number;
  recovered?: Amounts;
  recovered_from?: Id;
  weights?: Amounts;
}

/** One side's own sheet: what it submitted, or what it agreed to. */
export interface Claim extends Figures {
  /** The sheet's `revision` when this was written. */
  revision: number;
  /** Commanders whose share is hidden from this one. A `submit` that names none keeps them. */
  unseen?: Id[];
  /** For referees: one or the other. */
  result?: ReadyResult;
  concede?: ReadyConcession;
}

/** Both sides' sheets. Its own figures are those last submitted or answered. */
export interface Sheet extends Figures {
  status: SheetStatus;
  /** Rises with each `submit`, `agree` and `dispute`. */
  revision: number;
  /** By side. One that has not answered, or has only disputed, has none. */
  claims: Record<Id, Claim>;
  /** For a commander: the answers to the other side's claim that would change the status. */
  answers?: ("agree" | "dispute")[];
  /** For a commander whose side has yet to answer. */
  awaited?: true;
  /** For a commander: once agreed it ends the battle, unless the other side has split its spoils. */
  closes?: true;
  /** For referees, unless it is disputed. */
  result?: ReadyResult;
  concede?: ReadyConcession;
  /** A correction has stopped it from closing the battle by itself. */
  held?: true;
}

export interface Battle {
  /** To send as `if_battle`, as `round.number` is sent as `if_round`. */
  number: number;
  phase: "pending" | "fighting";
  attacker: Id;
  defender: Id;
  opened_ms: number;
  begun_ms?: number;
  /** With a game length: when the fighting is due to end, and when the table should be free. */
  due_ms?: number;
  free_ms?: number;
  /** In a season: the deadline by which it is to be played, and its entry in `games`. */
  play_by_ms?: number;
  game?: Id;
  /** That has passed, and it waits for an answer to its sheet or for a referee. */
  overdue?: true;
  /** The commanders who have said that it may begin. */
  ready?: Id[];
  /** The senders of contingents that are larger than their armies. */
  oversized?: Id[];
  /** Until when defenders may refuse it from their own device. */
  refuse_until_ms?: number;
  /** Those on the zone, with the zones to which each could retreat. */
  armies: Record<Id, { spectator?: true; retreats: Id[] }>;
  /** Points, by the army that lent them. */
  contingents: Amounts;
  /** By side: the armies on the zone and the senders of contingents, in the file's order. */
  commanders: Record<Id, Id[]>;
  weather?: Weather;
  sheltered?: Id;
  /** The side with the communications right, and its use. */
  comms?: Id;
  comms_used?: { army: Id; use: CommsUse };
  /** For referees and the battle's commanders. */
  sheet?: Sheet;
  /** By side, how it would split the spoils. For referees and its own commanders. */
  splits?: Record<Id, { by: Id; weights: Amounts }>;
}

export type Ruling = "draw" | "defender" | "attacker" | "cancel";

export interface Season {
  /** Those that take plans; one more is for the last games. */
  rounds: number;
  /** Instants. A round closes at the first that is still to come, or else after `round_s`. */
  deadlines: string[];
  round_s: number;
  /** How many whole rounds a game has to be played in. */
  play_rounds: number;
  unplayed: Ruling | "referee";
}

export interface GameSide {
  alliance: Id;
  armies: Id[];
  vp?: number;
}

/** One of a season's games: a battle from its opening, or a game off the map, with no `zone`. */
export interface Game {
  /** Oldest first. */
  index: number;
  round: number;
  /** When it ended or was reported; while it is open, when it opened. */
  at_ms: number;
  /** The day that its players gave, such as 2027-01-12. */
  on?: string;
  zone?: Id;
  battle?: number;
  /** A battle that was refused or cancelled is `unplayed` too. */
  status: "open" | "reported" | "played" | "unplayed";
  /** The army that has yet to confirm it. */
  awaits?: Id;
  /** First the one that attacked, or reported it. */
  sides: [GameSide, GameSide];
  /** An index into `sides`. */
  winner?: 0 | 1;
  /** By army. */
  stories?: Record<Id, string>;
}

export interface Settings {
  /** With it, the campaign is a season. */
  season?: Season;
  period_s: number;
  planet_bonus: number;
  player_orders: boolean;
  /** 0 for no turn timer. */
  turn_s: number;
  /** Each of these three is 0 for none. */
  round_every_s: number;
  battle_s: number;
  wait_s: number;
  refuse_s: number;
  sheets_close: boolean;
  truce: boolean;
  /** The PP for a game won, a game drawn, and each zone held as a round ends. Absent for 0. */
  win_pp?: number;
  draw_pp?: number;
  zone_pp?: number;
  /** Rising margins; the last has no `up_to`. */
  losses: { up_to?: number; percent: number }[];
  /** What each kind of weather does, in the organiser's words. */
  weather_briefs?: Partial<Record<Weather, string>>;
  /** The club's own words, by language and term. */
  words?: OwnWords;
}

/** To everyone, unless it names an alliance or an army. */
export interface Message {
  /** Oldest first. */
  index: number;
  text: string;
  at_ms: number;
  alliance?: Id;
  army?: Id;
  /** For referees: how many it was sent to, and which of them have yet to read it. */
  readers?: number;
  unread?: Id[];
}

/** A player waits for a referee. */
export interface Call {
  /** Longest wait first. */
  index: number;
  since_ms: number;
  /** Where the player is, unless in space with no contingent out. */
  zone?: Id;
}

export interface Objective {
  /** Soonest first. */
  index: number;
  zone: Id;
  title: string;
  pp: number;
  at_ms: number;
  /** Its moment has passed, and it waits for the battle on its zone. */
  contested?: true;
}

/** What a commander could do on their turn, and may do now out of it. Referees: `view?as=ID`. */
export interface Me {
  army: Id;
  /** The commands that the rules would accept from this device now. */
  open: string[];
  moves: Place[];
  /** How many it would meet, on each zone within reach that has any. */
  enemies: Amounts;
  give_to: Id[];
  ship_to: Id[];
  ship_zones: Id[];
  /** On a spaceport: who could take its shipment. */
  interceptors: Id[];
  /** The battles to which it could offer a contingent. */
  lend_to: Id[];
  /** Some who are free: first those `near` enough to attack in one move, then by their wait. */
  opponents: { army: Id; near?: true; met?: number }[];
}

export interface ArmyChoices {
  /** The commands worth offering for it. Where its PX are veiled, it may carry some. */
  open: string[];
  /** The commands that it could only be given with `out_of_turn`. */
  out_of_turn: string[];
  /** Its plan would be carried out, were its turn to come now. */
  plan_stands?: true;
  /** In a season, even under the veil: it has sent a plan. */
  planned?: true;
}

/** Shared by an alliance's armies in one place, each of which is itself in `give_to`. */
export interface PlaceChoices {
  moves: Place[];
  give_to: Id[];
  /** They may ship to the alliance's `ship_to` and `ship_zones`. */
  ships?: true;
}

export interface AllianceChoices {
  /** Where it has armies that are not engaged. */
  places: Record<Place, PlaceChoices>;
  /** The sender is among them. */
  ship_to: Id[];
  ship_zones: Id[];
  /** Who could take its shipments. */
  interceptors: Id[];
  /** Who could lend a contingent to its battles. */
  lenders: Id[];
  /** Where `pair` may put one of its armies to defend. */
  tables: Id[];
}

/** One way in which a battle can end. */
export interface BattleOutcome {
  winner?: Id;
  leaves: Id;
  /** Those that `retreats` may name. */
  retreating: Id[];
  /** Those that `shares` and `weights` may name. */
  sharing: Id[];
}

export interface BattleChoices {
  /** The commands worth offering for its zone. */
  open: string[];
  /** The armies that could use the communications centre now. */
  comms: Id[];
  /** By who wins. */
  outcomes: { attacker: BattleOutcome; defender: BattleOutcome; draw: BattleOutcome };
}

export interface Lending {
  type: "reinforce";
  army: Id;
  zone: Id;
  points: number;
}

/** A game for those who wait. No army or table is in two, so they can be taken in any order. */
export interface Suggestion {
  command: Lending | { type: "pair"; attacker: Id; defender: Id; zone: Id };
  /** All who get a game by it. */
  armies: Id[];
  /** How often they have met. */
  met?: number;
  /** It is a makeshift: until then, a fresh opponent is worth waiting for. */
  from_ms?: number;
}

/** The command that grants what a player has asked for. */
export interface PlayerRequest {
  command: Lending | { type: "away" | "back"; army: Id };
  oversized?: true;
}

/** What a referee can enter. Retired armies are left out, and all is empty after the end. */
export interface Choices {
  armies: Record<Id, ArmyChoices>;
  alliances: Record<Id, AllianceChoices>;
  battles: Record<Id, BattleChoices>;
  suggestions: Suggestion[];
  requests: PlayerRequest[];
}

export interface Books {
  produced: number;
  recovered: number;
  adjusted: number;
  /** PP for games and zones. */
  earned?: number;
  written_off: number;
  stock: number;
  carried: number;
  pp: number;
}

export interface VegaView extends View<VegaEvent> {
  settings: Settings;
  round: Round;
  alliances: Record<Id, Alliance>;
  planets: Record<Id, Planet>;
  zones: Record<Id, Zone>;
  space: { reach: Place[] };
  armies: Record<Id, Army>;
  battles: Record<Id, Battle>;
  hall: Hall;
  /** In a season. */
  games?: Record<Id, Game>;
  columns?: Record<Id, Column>;
  /** The open ones. */
  objectives?: Record<Id, Objective>;
  /** The latest message to everyone, until it is taken down. */
  banner?: { id: Id; text: string; at_ms: number };
  /** A player's unread ones; for referees, the last 50. */
  messages?: Record<Id, Message>;
  /** By army: all for referees, and a player's own. */
  calls?: Record<Id, Call>;
  me?: Me;
  /** For referees. */
  choices?: Choices;
  /** For referees, unless veiled. */
  books?: Books;
}
