// Words for anything the server says, from the variant or else from what both share.
import type { GameEvent } from "../../../lib/protocol";
import { addRefusals } from "../../../lib/refusals";
import { engineEvents } from "../../common/engine-words";
import type { Rich } from "../../common/report";
import type { AnyView } from "../variant";
import { variantOf } from "../variants";
import { commandNames, fieldNames } from "./commands";
import { sharedEventText } from "./events";
import { kindName, unitName } from "./names";
import { refusals } from "./refusals";

addRefusals(refusals.find);

export function eventText(view: AnyView, event: GameEvent): Rich {
  return (
    variantOf(view).eventText(view, event) ??
    sharedEventText(view, event) ??
    engineEvents.find(event.type)
  );
}

export function commandName(view: AnyView, type: string): string | undefined {
  return commandNames.find(type) ?? variantOf(view).commandName(type);
}

export function word(view: Pick<AnyView, "variant">, name: string): string | undefined {
  return (
    fieldNames.find(name) ??
    unitName.find(name) ??
    kindName.find(name) ??
    variantOf(view).word(name)
  );
}

/** For a refusal, which comes with no view. */
export const anyWord = (name: string) =>
  word({ variant: "mail" }, name) ?? word({ variant: "forum" }, name);
