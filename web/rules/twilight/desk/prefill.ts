// What the GM's commands start from: what they would overwrite, as it stands, or a new id.
import type { TwilightCommand } from "wire/twilight";
import type { Draft } from "../../../lib/entry/traits";
import type { MailView } from "../mail/view";
import type { AnyView } from "../variant";
import { SYSTEM_FLAGS } from "../view";

function pick<T extends object>(thing: T | undefined, ...names: (keyof T)[]) {
  return thing && Object.fromEntries(names.map((name) => [name, thing[name]]));
}

export function prefill(view: AnyView, command: Draft<TwilightCommand>) {
  switch (command.type) {
    case "set_system": {
      const system = view.systems[command.system ?? ""];
      const flags = Object.fromEntries(SYSTEM_FLAGS.map((flag) => [flag, !!system?.[flag]]));
      return { ...pick(system, "q", "r", "name", "wormhole"), ...flags };
    }
    case "set_planet": {
      const planet = view.planets[command.planet ?? ""];
      const { owner = "nobody", exhausted = false, station = false } = planet ?? {};
      const figures = pick(planet, "name", "resources", "influence");
      return { ...figures, owner, exhausted, station, removed: false };
    }
    case "set_units": {
      const { planet, system = "", player = "" } = command;
      const troops = command.landed ? (view as MailView).action?.landed : view.planets;
      const stack = planet ? troops?.[planet] : view.systems[system]?.space?.[player];
      return { units: stack?.units ?? {}, damaged: stack?.damaged };
    }
    case "set_activation": {
      const { system = "", player = "" } = command;
      return { activated: !view.systems[system]?.activated?.includes(player) };
    }
    case "set_player":
      return pick(view.players[command.player ?? ""], "name", "colour");
    case "set_table":
      return { speaker: view.speaker, reversed: !!view.reversed, goal: view.goal };
    case "set_mail_rules":
    case "set_forum_rules":
      return view.rules;
    case "define_item": {
      const item = view.items[command.item ?? ""];
      const details = pick(item, "name", "kind", "text", "traits", "units", "changes", "options");
      return item && { ...details, value: item.value ?? 0 };
    }
    default:
      return undefined;
  }
}

/** An id that nothing in `taken` has. */
export function freshId(prefix: string, taken: object, from = Object.keys(taken).length + 1) {
  let number = from;
  while (`${prefix}${number}` in taken) number++;
  return `${prefix}${number}`;
}
