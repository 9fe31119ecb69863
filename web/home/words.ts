import { dictionary, type KeyOf } from "../lib/i18n";
import { addRefusals } from "../lib/refusals";

export const t = dictionary("home.words.t", {
  title: "The campaign, live",
  lead: "One map for everybody: for a weekend in a hall, or for months at a distance.",
  join: "I have a card: join",
  iAmOrganiser: "I am the organiser",
  wrongLink: "The key in this link is not the organiser’s. It may have been replaced.",
  signOut: "Forget my key on this computer",
  signOutWarning:
    "This browser will forget your key, any edits that it has not sent and the cards that it has shown, and shut the pages that they opened. Campaigns and printed cards go on working. You will need the key to come back.",
  begin: "Begin a campaign",
  prepare: "Prepare my event",
  prepareHow: "Draw the map, bring in your players, and let bots test it.",
  sample: "Start the sample event",
  sampleHow: "A campaign ready to play, to try the desk and the tablets.",
  watch: "Watch bots play it",
  watchHow: "The projector’s map, with an hour of play in each minute.",
  campaigns: "Campaigns",
  none: "There is none on this server yet.",
  running: "Under way",
  stopped: "Clock stopped",
  finished: "Over",
  bots: "Played by bots",
  map: "Live map",
  desk: "Desk",
  print: "Print",
  report: "Report",
  manage: "Organise",
  putAway: "Put away: {name}",
  bringBack: "Bring back: {name}",
  shelf: "{n} put away",
  import: "Import a campaign",
  importing: "Importing…",
  imported: "{name} is restored, and its cards still work.",
  "import.invalid":
    "This is not a whole .vega export, so nothing was imported. A campaign file (.json) opens under “Prepare my event”.",
  "import.already_here": "This campaign is on this server already, and was left as it is.",
  safety: "If the laptop dies",
  export: "Export the campaign",
  exportHow:
    "One file holds the whole history, secrets included. Import it on another computer, and the same cards work.",
  training: "Train the referees",
  hall: "In the hall",
  playersGo: "Players scan their card, or type its code at",
  projectorGoes: "The projector opens",
  wifi: "The wifi is",
  printCards: "Print the cards",
  referees: "Referees",
  refereesWhy: "Give each a card: the history then says who entered what.",
  refereeName: "New referee’s name",
  addReferee: "Add the referee",
  refereeTaken: "A referee of this name has a card already.",
  firstReferee: "Referee",
  ownCard: "You, the organiser",
  players: "Players",
  playersHow: "Choose one to show, print, replace or revoke their card.",
  showCodes: "Show every code",
  qrOf: "QR code: {name}",
  orType: "Scan this, or open {address} and type:",
  openHere: "Open here",
  noCard: "No valid card",
  noCardWhy: "No card is valid: nobody can connect under this name.",
  elsewhere: "Issued elsewhere",
  elsewhereWhy:
    "This card works, but only the browser that issued it can show it. You can issue a second one, and both will work.",
  issue: "Issue a card",
  issueMore: "Issue a second card",
  reissue: "Replace",
  reissueWarning:
    "A new card is issued. The old one stops working, and its devices are cut off at once.",
  revoke: "Revoke",
  revokeWarning:
    "The card stops working, and its devices are cut off at once. You can issue another later.",
  example: "Start the example",
  exampleHow: "“{name}”, ready to play.",
  watchExample: "Watch bots play",
  watchExampleHow: "They play the example on the public map.",
  newMap: "Start on a new map",
  newMapHow: "A map made for your number of players.",
  ownFile: "Start from a file",
  ownFileHow: "Your own map and players.",
  ownFileWhere: "Give a campaign file (.json). On the server, {command} prints one to start from.",
  chooseFile: "Choose the file",
  notJson: "This file is not JSON, so nothing was created.",
  create: "Create the campaign",
  optional: "What you leave empty below gets its usual value.",
  name: "Campaign’s name",
  names: "Their names, clockwise",
  seat: "Player {n}",
  field_races: "Races, from {min} to {max}",
  field_players: "Players, from {min} to {max}",
  field_sectors_each: "Sectors for each, from {min} to {max}",
  linksHow: "Send each player their own link and no other: whoever has it plays in their name.",
  copyLinks: "Copy the players’ links",
  issueLinks: "Issue the {n} {n|link|links} that this browser lacks",
  copyLink: "Copy the link",
  field_rings: "Rings of systems, from {min} to {max}",
  field_goal: "Victory points to win",
  field_face_down: "Systems face down, in per cent",
  field_wormholes: "Pairs of wormholes, from {min} to {max}",
  game_vega: "Vega III",
  game_galaxy: "Galaxy",
  game_twilight: "Twilight",
  game_twilight_mail: "Twilight by mail",
  game_twilight_forum: "Twilight on a forum",
  about_vega: "A weekend of miniature battles on many tables, in one hall.",
  about_galaxy: "Races expand over a hex map, by sealed orders that are all resolved at once.",
  about_twilight_mail: "Space empires, one action at a time, with a game master and a dice bot.",
  about_twilight_forum:
    "Space empires by sealed orders, with battles that fight themselves, and the Lazax.",
  delete: "Delete: {name}",
  deleteWarning:
    "Its history, its players’ names and its cards go for good, with its exports in the server’s data folder. Open pages close.",
  deleteExport:
    "Only an export can bring it back. Files that you have downloaded, and those in the backup folder, stay where they are.",
  deleteRunning: "Its clock is running: people may be playing.",
  deleteName: "Type its name to confirm",
  deleteNow: "Delete for good",
  deleteDone: "“{name}” is deleted.",
});

/** In place of those above, for a game with a game master and links in place of referees and cards. */
const distant = dictionary("home.words.distant", {
  hall: "Hand out the links",
  projectorGoes: "Anybody can follow the game at",
  desk: "Game master’s page",
  safety: "Keep a copy",
  exportHow:
    "One file holds the whole history, secrets included. Import it on another server, and the same keys work.",
  referees: "Game masters",
  refereesWhy: "Give each their own link: the history then says who entered what.",
  refereeName: "New game master’s name",
  addReferee: "Add the game master",
  refereeTaken: "A game master of this name has a link already.",
  firstReferee: "Game master",
  playersHow: "Choose one to copy, replace or revoke their link.",
  noCard: "No valid link",
  noCardWhy: "No link is valid: nobody can connect under this name.",
  elsewhereWhy:
    "This link works, but only the browser that issued it can show it. You can issue a second one, and both will work.",
  issue: "Issue a link",
  issueMore: "Issue a second link",
  reissueWarning:
    "A new link is issued. The old one stops working, and its devices are cut off at once.",
  revokeWarning:
    "The link stops working, and its devices are cut off at once. You can issue another later.",
});

export type Say = (key: KeyOf<typeof distant>) => string;

export const wordsFor = (inHall: boolean): Say => (inHall ? t : distant);

const refusals = dictionary("home.words.refusals", {
  no_fair_map: "No fair map came of this draw. Try again.",
});

addRefusals(refusals.find);
