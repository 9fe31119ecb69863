import { listOf } from "../../../lib/i18n";
import { useOverlay } from "../board/overlay";
import { ItemCard } from "../panels/items";
import { Who } from "../panels/who";
import { fieldNames } from "../words/commands";
import { playerName } from "../words/names";
import { BattleCard, Landed } from "./battle-card";
import { flagTags, SetupState, TurnOrder } from "./order";
import { RequestCard } from "./rolls";
import type { AtMail } from "./seat";
import { type MailView, STAGES, type Stage } from "./view";
import { t } from "./words/screens";
import { stageName } from "./words/stages";

function stepsOf({ phase, action, rules, stage: now }: MailView): readonly Stage[] {
  if (phase !== "action") return STAGES[phase];
  if (!action?.systems) return [];
  const all = STAGES.action.slice(STAGES.action.indexOf("movement"));
  return all
    .filter(
      (stage) => rules.support_fire || stage === now || !/^(mines|bombardment|ground)/.test(stage),
    )
    .filter(
      (stage) =>
        action.kind === "tactical" || /^(movement|pds|mines|landing|production)/.test(stage),
    );
}

export function Steps({ view }: { view: MailView }) {
  const steps = stepsOf(view);
  const at = steps.indexOf(view.stage);
  if (steps.length < 3) return null;
  return (
    <div class="steps" role="img" aria-label={t("steps", { n: at + 1, all: steps.length })}>
      {steps.map((stage, index) => (
        <i key={stage} title={stageName(stage)} data-step={Math.sign(index - at)} />
      ))}
    </div>
  );
}

/** The flags of the auction and the systems of the action, while no form draws on the map. */
export function Watching({ view }: { view: MailView }) {
  const systems = view.action?.systems;
  useOverlay({ chosen: systems, focus: systems, tags: flagTags(view) });
  return null;
}

export function Situation({ table }: AtMail) {
  const { view } = table;
  const { item, followers, battle } = view.action ?? {};
  const players = listOf(followers?.map((id) => playerName(view, id)) ?? []);
  return (
    <>
      {item && (
        <ItemCard view={view} id={item}>
          {players && t("followers", { players })}
        </ItemCard>
      )}
      {battle && <BattleCard {...{ view, battle }} />}
      <Landed table={table} />
      {Object.entries(view.upkeep ?? {}).map(([id, above]) => (
        <p key={id}>
          <Who {...{ view, id }} /> · {fieldNames("fleet_limit")}{" "}
          {(view.players[id]?.fleet_limit ?? 0) - above} + {above}
        </p>
      ))}
    </>
  );
}

/** The open requests, and the latest one while its dice are what everybody is looking at. */
export function Requests({ table }: AtMail) {
  const { stage, dice } = table.view;
  const requests = Object.entries(dice.requests);
  const fresh = /_losses|seat_pick/.test(stage);
  const shown = requests.filter(
    ([, { open }], at) => open || (fresh && at === requests.length - 1),
  );
  return (
    <>
      {shown.map(([number, request]) => (
        <RequestCard key={number} {...{ table, number, request }} />
      ))}
    </>
  );
}

export function Order({ view }: { view: MailView }) {
  if (view.phase === "end") return null;
  return view.phase === "setup" ? <SetupState view={view} /> : <TurnOrder view={view} />;
}

export function Spotlight({ table }: AtMail) {
  const { view } = table;
  return (
    <>
      <Watching view={view} />
      <Steps view={view} />
      <Situation table={table} />
      <Requests table={table} />
      {!view.turns && <Order view={view} />}
    </>
  );
}
