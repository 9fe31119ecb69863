// A card's notices.

export type Topic = "move" | "report" | "deadline";

/** Empty until its card has given an address. */
export interface Subscription {
  address?: string;
  language?: string;
  topics?: Topic[];
  /** It waits for the code that was sent to it. */
  unconfirmed?: true;
  /** Of the last attempt. One that is `unreachable` is tried again; one that is `gone`, never. */
  failure?: "unreachable" | "refused" | "gone";
}

/** The ways that the operator has opened. */
export interface Notices {
  mail?: Subscription;
  webhook?: Subscription;
}
