// M2: seats, races and the two auctions.

import type { Id } from "../../../lib/protocol";
import { Choice, Stepper } from "../../../lib/ui/fields";
import { useOverlay } from "../board/overlay";
import { ItemCard } from "../panels/items";
import { optionsOf, planetsOf, systemName } from "../words/names";
import { flagTags } from "./order";
import { Finish, type Offered, Send, useCards, useChoice } from "./seat";
import { mailCommands, mailFields } from "./words/commands";
import { t } from "./words/screens";

export function PickSeat({ seat, offer }: Offered<"pick_seat">) {
  const [number, setNumber] = useChoice(seat, "seat", offer, 1);
  const options = Array.from({ length: offer.seats }, (_, at) => ({
    value: at + 1,
    label: at + 1,
  }));
  return (
    <>
      <Choice label={mailFields("seat")} options={options} value={number} onChange={setNumber} />
      <Send seat={seat} command={{ type: "pick_seat", seat: number }} />
    </>
  );
}

export function PickRace({ seat, offer }: Offered<"pick_race">) {
  const { item, cards } = useCards(seat, offer.items);
  return (
    <>
      {cards}
      <Finish seat={seat} disabled={!item} command={{ type: "pick_race", item }}>
        <Send seat={seat} kind="plain" label={t("blind")} command={{ type: "pick_race" }} />
      </Finish>
    </>
  );
}

export function KeepRace({ seat, offer }: Offered<"keep_race">) {
  const label = t("redraw", { n: offer.redraws });
  return (
    <>
      <ItemCard view={seat.view} id={offer.item} />
      <Finish seat={seat} command={{ type: "keep_race", keep: true }}>
        {offer.redraws > 0 && (
          <Send {...{ seat, label }} kind="plain" command={{ type: "keep_race", keep: false }} />
        )}
      </Finish>
    </>
  );
}

export function BidPosition({ seat, offer }: Offered<"bid_position">) {
  const { view } = seat;
  const [system, setSystem] = useChoice(seat, "position", offer, "");
  const lit = Object.keys(offer.systems);
  const min = offer.systems[system] ?? 0;
  const [bid, setBid] = useChoice<number | undefined>(seat, "bid", min, min);
  useOverlay({ lit, chosen: system ? [system] : [], tags: flagTags(view) }, setSystem);
  const label = (id: Id) => {
    const yields = planetsOf(view, id).map(
      ([, planet]) => `${planet.resources}·${planet.influence}`,
    );
    return `${systemName(view, id)} — ${yields.join(" + ")} — ${t("leastBid", { n: offer.systems[id] ?? 0 })}`;
  };
  return (
    <>
      <Choice
        list
        label={t("position")}
        options={optionsOf(lit, label)}
        value={system}
        onChange={setSystem}
      />
      <Stepper label={mailFields("bid")} min={min} max={offer.max} value={bid} onChange={setBid} />
      <Finish
        seat={seat}
        disabled={!system || bid === undefined}
        command={{ type: "bid_position", system, bid: bid ?? min }}
      />
    </>
  );
}

export function BidSpeaker({ seat, offer }: Offered<"bid_speaker">) {
  const { min, max } = offer;
  const pass = {
    seat,
    kind: "plain",
    label: mailCommands("pass"),
    command: { type: "bid_speaker" },
  } as const;
  const [bid, setBid] = useChoice<number | undefined>(seat, "bid", min, min);
  return (
    <>
      {min <= max && (
        <Stepper label={mailFields("bid")} {...{ min, max }} value={bid} onChange={setBid} />
      )}
      {min > max ? (
        offer.may_pass && <Finish {...pass} />
      ) : (
        <Finish seat={seat} disabled={bid === undefined} command={{ type: "bid_speaker", bid }}>
          {offer.may_pass && <Send {...pass} />}
        </Finish>
      )}
    </>
  );
}

export function Discard({ seat, offer }: Offered<"discard_item">) {
  const { item, cards } = useCards(seat, offer.items);
  return (
    <>
      {offer.count > 1 && <p>{t("discard", { n: offer.count })}</p>}
      {cards}
      <Finish seat={seat} command={{ type: "discard_item", item }} disabled={!item} />
    </>
  );
}
