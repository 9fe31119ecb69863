// A command in words: its name, whom it is about, then its figures.
import { dictionary, signed } from "../../../../lib/i18n";
import type { Command, Id } from "../../../../lib/protocol";
import { duration } from "../../../../lib/time";
import type { Amounts, VegaView } from "../../view";
import { allianceName, armyName, placeName, term } from "../../words";
import { commandName } from "../commands";
import { sceneName } from "../commands/display-form";
import { veiled } from "../veil";

const t = dictionary({
  en: {
    whole: "{name}: {details}",
    to: "to {to}",
    score: "{alliance} {vp} VP",
    points: "{points} points",
    recovered: "{army} recovered {px} PX",
    share: "{px} PX for {army}",
    roll: "die: {roll}",
    stay: "stay put",
    quoted: "“{text}”",
  },
  fr: {
    whole: "{name} : {details}",
    to: "vers {to}",
    score: "{alliance} {vp} PV",
    points: "{points} points",
    recovered: "{px} PX {px|récupéré|récupérés} par {army}",
    share: "{px} PX pour {army}",
    roll: "dé : {roll}",
    stay: "rester sur place",
    quoted: "« {text} »",
  },
});

/** With an army, all that they say is between it and the referees. */
const SECRET = ["give", "ship", "plan", "adjust"];

interface Fields {
  type: string;
  army?: Id;
  zone?: Id;
  alliance?: Id;
  to?: Id;
  use?: string;
  name?: string;
  scene?: string;
  text?: string;
  px?: number;
  by?: number;
  points?: number;
  roll?: number;
  seconds?: number;
  vp?: Amounts;
  recovered?: Amounts;
  shares?: Amounts;
}

function destination(view: VegaView, { type, to, zone }: Fields): string | undefined {
  if (type === "ship" && zone) return t("to", { to: placeName(view, zone) });
  if (!to) return undefined;
  if (type === "reveal") return term.find(to);
  if (type === "plan" && to === "stay") return t("stay");
  return t("to", {
    to: type === "give" || type === "ship" ? armyName(view, to) : placeName(view, to),
  });
}

function details(view: VegaView, fields: Fields): unknown[] {
  const { type, army, zone, alliance, use, name, px, by, points, roll, seconds } = fields;
  const perArmy = (text: "recovered" | "share", amounts: Amounts = {}) =>
    Object.entries(amounts).map(([id, px]) => t(text, { army: armyName(view, id), px }));
  return [
    type === "enlist" ? name : army && armyName(view, army),
    zone && type !== "ship" && placeName(view, zone),
    alliance && allianceName(view, alliance),
    type !== "enlist" && name !== view.armies[army ?? ""]?.name && name !== "*" && name,
    fields.scene && sceneName(fields.scene),
    fields.text && t("quoted", { text: fields.text }),
    px && `${px}\u00a0PX`,
    by && `${signed(by)}\u00a0${alliance ? "PP" : "PX"}`,
    destination(view, fields),
    points && t("points", { points }),
    roll && t("roll", { roll }),
    use && term.find(use),
    seconds && (seconds < 60 ? `${seconds}\u00a0s` : duration(seconds * 1000)),
    ...Object.entries(fields.vp ?? {}).map(([id, vp]) =>
      t("score", { alliance: allianceName(view, id), vp }),
    ),
    ...perArmy("recovered", fields.recovered),
    ...perArmy("share", fields.shares),
  ];
}

function publicPart(fields: Fields): Fields {
  const { type, army } = fields;
  if (SECRET.includes(type) && army) return { type };
  return { ...fields, recovered: undefined, shares: undefined };
}

export function commandText(view: VegaView, command: Command): string {
  const name = commandName(command.type);
  const parts = details(view, veiled.value ? publicPart(command) : command).filter(Boolean);
  return parts.length > 0 ? t("whole", { name, details: parts.join(", ") }) : name;
}
