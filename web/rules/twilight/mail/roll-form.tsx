// M1: the forms that roll dice.
import { useState } from "preact/hooks";
import { Stepper } from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { GM } from "../view";
import { RequestButton } from "./request";
import { requestTitle } from "./rolls";
import { type AtMail, type Offered, type Seat, Send, Step } from "./seat";
import type { Purpose } from "./view";
import { mailFields } from "./words/commands";
import { t } from "./words/screens";

const MAY_HOLD: Purpose[] = ["pds", "ground_pds", "mines", "bombardment"];

function RollForm({ seat, number, needed }: { seat: Seat; number: string; needed: number }) {
  const [typed, setCount] = useState<number | undefined>(needed || 1);
  const count = typed ?? 0;
  const request = seat.view.dice.requests[number];
  const optional = MAY_HOLD.some((purpose) => purpose === request?.purpose);
  const holding = optional && typed === 0;
  return (
    <div class="stack part">
      <div class="unit-steppers">
        <Stepper
          label={request ? requestTitle(number, request) : mailFields("dice")}
          min={0}
          value={typed}
          onChange={setCount}
        />
      </div>
      {needed > 0 && count !== needed && !holding && (
        <Notice tone="warn">{t(count < needed ? "few" : "many", { n: needed })}</Notice>
      )}
      <Send
        seat={seat}
        command={{ type: "roll", request: Number(number), count }}
        disabled={typed === undefined}
        instead={typed === 0 && t(holding ? "holdFire" : "noDice")}
        icon="dice"
        label={t("roll", { n: count })}
      />
    </div>
  );
}

export function RollForms({ seat, offer }: Offered<"roll">) {
  return (
    <>
      {Object.entries(offer.requests).map(([number, needed]) => (
        <RollForm key={`${number} ${needed}`} {...{ seat, number, needed }} />
      ))}
    </>
  );
}

/** At the top of the dice's tab. */
export function DiceForms({ table }: AtMail) {
  const { view, me = GM } = table;
  const { legal = {} } = view;
  return (
    <>
      <RequestButton table={table} />
      {legal.roll && (
        <Step>
          <RollForms seat={{ ...table, legal, player: me }} offer={legal.roll} />
        </Step>
      )}
    </>
  );
}
