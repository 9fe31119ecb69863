// What the forum variant calls its orders and its commands.
import { dictionary } from "../../../../lib/i18n";

export const deedName = dictionary("twilight.forum.words.deeds.deedName", {
  wish: "Strategy wishes",
  annex: "Annex a colony",
  close: "Close systems",
  propose: "Propose a bill",
  ready: "Place the readiness token",
  spy: "Spy",
  steal: "Steal a technology",
  reveal: "Choose the public objective",
  discard_marker: "Discard a marker",
  activate: "Activate a system",
  transfer: "Transfer",
  jump: "Wormhole jump",
  fire: "Fire PDS",
  losses: "Order of losses",
  build: "Build",
  free_dock: "Free dock",
  research: "Research",
  sign: "Sign a treaty",
  approve: "Approve treaties",
  break: "Break a treaty",
  sever: "Break others’ treaty",
  dismiss: "Dismiss a mercenary",
  hire: "Hire a mercenary",
  revive: "Revive",
  hand_over: "Hand over a prisoner",
  execute: "Execute a prisoner",
  vote: "Vote",
  claim: "Claim an objective",
  scrap: "Scrap units",
  fleet_limit: "Change the fleet limit",
  raise_limit: "Raise a unit limit",
  muster: "Muster the fleet",
  interview: "Send for a mercenary",
  break_tie: "Break the tie",
});

/** What an order's name leaves unsaid. */
export const deedHint = dictionary("twilight.forum.words.deeds.deedHint", {
  close: "One system, or two that are not adjacent.",
  spy: "Up to three in all. What you see is in your private report. You may discard one of the markers with your movement orders.",
  discard_marker: "One that your spies saw this turn. It goes before anybody moves.",
  fire: "It activates the system, and is free if no enemy ship is there by then.",
  free_dock: "It builds nothing this turn.",
  sign: "Your partner must sign too, and the guild’s head approve.",
  sever: "You receive 1 good for it.",
  hand_over: "Handed to their own side, a leader goes home.",
  claim: "You may send several claims: they are tried in order.",
  fleet_limit: "A step up is paid in command counters, and a step down gives them back.",
  raise_limit: "Each step is paid in command counters.",
  interview: "You see a random one, and may hire them with your orders for the end of the turn.",
});

export const commandNames = dictionary("twilight.forum.words.deeds.commandNames", {
  redirect_lazax: "Redirect the Lazax",
  post_person: "Place a leader or a mercenary",
  set_forum_rules: "Rules of this game",
});
