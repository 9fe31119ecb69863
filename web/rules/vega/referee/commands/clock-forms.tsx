// V1: the clock and its opening hours.
import { dictionary } from "../../../../lib/i18n";
import { NumberField } from "../../../../lib/ui/fields";
import { bind, type Editor } from "./parts";
import { DescribedFields } from "./schema-fields";

const t = dictionary({
  en: {
    advance: "Minutes to add",
    resume: "Minutes of the outage that count as play",
    hours: "The clock pauses by itself at each closing, and runs again at the next opening.",
  },
  fr: {
    advance: "Minutes à ajouter",
    resume: "Minutes de la panne qui comptent comme du jeu",
    hours: "L’horloge s’arrête seule à chaque fermeture, et repart à l’ouverture suivante.",
  },
});

/** `advance` and `resume`. */
export function MinutesForm(props: Editor) {
  const label = t(props.command.type === "resume" ? "resume" : "advance");
  return (
    <NumberField
      required
      autofocus
      label={label}
      min={0}
      step="any"
      {...bind(props).number("seconds", 60)}
    />
  );
}

export function HoursForm(props: Editor) {
  return (
    <>
      <p class="muted">{t("hours")}</p>
      <DescribedFields {...props} onChange={(next) => props.onChange({ hours: [], ...next })} />
    </>
  );
}
