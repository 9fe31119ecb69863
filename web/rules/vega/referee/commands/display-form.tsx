// What a projector shows.
import { dictionary } from "../../../../lib/i18n";
import { Choice, SelectField, TextField } from "../../../../lib/ui/fields";
import { field } from "../../words/commands";
import { bind, type Editor } from "./parts";

const t = dictionary({
  en: {
    map: "Map",
    standings: "Standings",
    initiative: "Initiative",
    announcement: "Announcement",
    pause: "Pause",
    finale: "Finale",
    all: "* stands for every display.",
    unchanged: "Unchanged",
  },
  fr: {
    map: "Carte",
    standings: "Classement",
    initiative: "Initiative",
    announcement: "Annonce",
    pause: "Pause",
    finale: "Final",
    all: "* désigne tous les écrans.",
    unchanged: "Inchangé",
  },
});

export const SCENES = ["map", "standings", "initiative", "announcement", "pause", "finale"];
export const sceneName = (scene: string) => t.find(scene) ?? scene;

export function DisplayForm(props: Editor) {
  const { text } = bind(props);
  const scenes = SCENES.map((value) => ({ value, label: sceneName(value) }));
  const themes = (["dark", "light"] as const).map((value) => ({ value, label: field(value) }));
  return (
    <>
      <TextField required label={field("name")} hint={t("all")} {...text("name")} />
      <Choice label={field("scene")} options={scenes} {...text("scene")} />
      <SelectField
        label={field("theme")}
        blank={t("unchanged")}
        options={themes}
        {...text("theme")}
      />
      <TextField label={field("text")} maxLength={500} {...text("text")} />
    </>
  );
}
