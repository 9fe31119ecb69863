// How a side of several commanders would split the spoils. It is in parts: the spoils are a secret.

import { Button } from "../../../lib/ui/button";
import { Stepper } from "../../../lib/ui/fields";
import { sum } from "../chart/geometry";
import { ArmyLabel } from "../labels";
import type { Amounts } from "../view";
import { playerName, playerNote } from "../words";
import { t } from "./battle-words";
import { OrderDialog } from "./order-dialog";
import { useFigures } from "./parts";
import { type AtBattle, can, order } from "./seat";

const alliesOf = ({ seat, battle }: AtBattle) => battle.commanders[seat.army.alliance] ?? [];
const splitOf = ({ seat, battle }: AtBattle) => battle.splits?.[seat.army.alliance];

const percentOf = (parts: number, weights: Amounts) =>
  t("share", { percent: Math.round((100 * parts) / (sum(Object.values(weights)) || 1)) });

export function SplitSection(props: AtBattle) {
  const { seat, zone } = props;
  const split = splitOf(props);
  if (alliesOf(props).length < 2) return null;
  return (
    <>
      {split && (
        <div class="inset play-conditions play-split">
          <p class="muted small">{t("splitBy", { player: playerName(seat.view, split.by) })}</p>
          {Object.entries(split.weights).map(([id, parts]) => (
            <p key={id} class="spread play-aside">
              <span>{playerName(seat.view, id)}</span> <b>{percentOf(parts, split.weights)}</b>
            </p>
          ))}
        </div>
      )}
      {can(seat, "submit") && (
        <Button onClick={() => seat.start({ kind: "split", zone })}>{t("split")}</Button>
      )}
    </>
  );
}

export function SplitDialog(props: AtBattle) {
  const { seat, zone } = props;
  const { view } = seat;
  const allies = alliesOf(props);
  const even = Object.fromEntries(allies.map((id) => [id, 1]));
  const parts = useFigures(splitOf(props)?.weights ?? even);
  const typed = parts.of(allies);
  // An even split is the rule: it needs no referee's eye, and so is withdrawn.
  const isEven = new Set(Object.values(typed)).size === 1 && sum(Object.values(typed)) > 0;
  const command = order(seat, "submit", { zone, weights: isEven ? {} : typed });
  return (
    <OrderDialog {...{ seat, command }} type="submit" title={t("split")} confirm={t("propose")}>
      <p>{t("splitWhy")}</p>
      {allies.map((id) => (
        <Stepper
          key={id}
          label={<ArmyLabel {...{ view, id }} note={playerNote(view, id)} />}
          hint={percentOf(parts.field(id).value ?? 0, typed)}
          placeholder="0"
          {...parts.field(id)}
        />
      ))}
    </OrderDialog>
  );
}
