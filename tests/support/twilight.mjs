// Plays Twilight by mail through its pages: whoever is awaited does the plainest thing there is.

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** For `prepare`: a new button heeds a tap at once, or a game's hundred steps would each wait. */
export const withoutSettling = (context) =>
  context.addInitScript(() => {
    const later = setTimeout;
    window.setTimeout = (task, ms, ...rest) => later(task, ms === 400 ? 0 : ms, ...rest);
  });

/** Presses a button that ends a step, and waits for the page to move on. */
export async function finish(locator) {
  const pressed = await locator.elementHandle();
  await pressed.click();
  await pressed.waitForElementState("hidden");
  await pressed.dispose();
}

/** The strongest button of the form on show. */
export const mainButton = (page) =>
  page.locator(".frame-panel .button-primary, .step-foot > .button:last-of-type").first();

const pickCard = (page) => page.locator(".pick").first().click();

/** What must be chosen before the main button can be pressed. */
const CHOICES = {
  race_pick: pickCard,
  objective_discard: pickCard,
  strategy_pick: pickCard,
  hand_limit: pickCard,

  action: (page, { play_strategy }) =>
    page.getByRole("radio", { name: play_strategy ? "Strategy" : "Pass" }).check(),
};

async function plainly(page, { stage, legal }) {
  if (legal.secondary) return finish(button(page, "Decline"));
  if (legal.bid_speaker?.may_pass) return finish(button(page, "Pass"));
  await CHOICES[stage]?.(page, legal);
  return finish(mainButton(page));
}

/**
 * `pages` holds each player's page, while the GM only ever goes on. `own` may play a stage instead: it is
 * given the page, the view and the player, and leaves the step to the plain way by returning false.
 */
export async function playUntil(campaign, pages, done, own = {}) {
  for (;;) {
    const game = await campaign.view("public");
    if (done(game)) return;
    const [who] = game.waiting;
    if (who === "gm") {
      await campaign.do({ type: game.stage === "opening" ? "open_game" : "proceed" });
      continue;
    }
    const [page, view] = [pages[who], await campaign.view(who)];
    await page.locator(".waiting b", { hasText: "Your move" }).waitFor();
    await own.each?.(page, view, who);
    const played = own[view.stage] && (await own[view.stage](page, view, who)) !== false;
    if (!played) await plainly(page, view);
  }
}

/** For each command that may be legal, the plainest fields to send with it. */
const PLAIN = {
  roll: ({ requests }) => {
    const [[request, count]] = Object.entries(requests);
    return { request: Number(request), count };
  },
  proceed: () => ({}),
  pick_seat: () => ({ seat: 1 }),
  pick_race: ({ items }) => ({ item: items[0] }),
  keep_race: () => ({ keep: true }),
  bid_position: ({ systems }) => ({
    system: Object.keys(systems).find((id) => !systems[id]),
    bid: 0,
  }),
  bid_speaker: ({ min, may_pass }) => (may_pass ? {} : { bid: min }),
  take_losses: () => ({}),
  announce_retreat: () => ({}),
  land: () => ({ planets: {} }),
  produce: () => ({ units: {} }),
  move_units: () => ({ moves: [] }),
  secondary: () => ({ use: false }),
  claim: () => ({ items: [] }),
  discard_item: ({ items }) => ({ item: items[0] }),
  pick_strategy: ({ items }) => ({ item: items[0] }),
  redistribute: ({ total }, { fleet_limit }) => ({
    counters: total - fleet_limit,
    strategy_counters: 0,
    fleet_limit,
  }),
  play_strategy: () => ({}),
  pass: () => ({}),
};

/** Plays on through the API, as plainly as can be, and gives the view that is `done`. */
export async function hurry(campaign, done) {
  for (;;) {
    const view = await campaign.view();
    if (done(view)) return view;
    const [player] = view.waiting;
    const legal = view.legal_of[player] ?? view.legal;
    const type = Object.keys(PLAIN).find((each) => legal[each]);
    const command = { type, ...PLAIN[type](legal[type], view.players[player]) };
    if (type === "proceed") await campaign.do(command);
    else await campaign.do({ ...command, player }, player === "gm" ? "referee" : player);
  }
}

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
];

/** Gives `defender` `fleet` and a garrison next to the home of `attacker`, who gets an armada. */
export async function setScene(campaign, attacker, defender, fleet) {
  const { systems, planets, players } = await campaign.view();
  const { home } = players[attacker];
  const { q, r } = systems[home];
  const target = Object.keys(systems).find((id) =>
    SIDES.some(([dq, dr]) => systems[id].q === q + dq && systems[id].r === r + dr),
  );
  const planet = Object.keys(planets).find((id) => planets[id].system === target) ?? "outpost";
  const armada = { war_sun: 1, dreadnought: 2, carrier: 1, fighter: 3, infantry: 5 };
  const commands = [
    { type: "adjust", player: attacker, account: "fleet_limit", by: 2 },
    { type: "set_system", system: target, face_down: false, blocked: false },
    ...Object.keys(systems[target].space ?? {}).map((player) => ({
      type: "set_units",
      system: target,
      player,
      units: {},
    })),
    {
      type: "set_planet",
      planet,
      system: target,
      name: "Outpost",
      resources: 2,
      influence: 1,
      owner: defender,
    },
    { type: "set_units", planet, units: { infantry: 1, pds: 1 } },
    { type: "set_units", system: target, player: defender, units: fleet },
    { type: "set_units", system: home, player: attacker, units: armada },
  ];
  for (const command of commands) await campaign.do(command);
  return { home, target, planet };
}
