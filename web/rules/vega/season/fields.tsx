// The one form for a game off the map, on the phone and at the desk.
import type { VegaCommand } from "wire/vega";
import { merged } from "../../../lib/entry/bind";
import type { Draft, Of } from "../../../lib/entry/traits";
import { dictionary } from "../../../lib/i18n";
import {
  CheckField,
  Choice,
  LongTextField,
  NumberField,
  SelectField,
  TextField,
} from "../../../lib/ui/fields";
import { Notice } from "../../../lib/ui/notice";
import { afield } from "../chart/model";
import { dotted } from "../labels";
import type { VegaView } from "../view";
import { armyName, playerName, playerNote } from "../words";
import { GameSummary } from "./game";
import { gamesIn, playsIn, venueOf } from "./model";

const t = dictionary("vega.season.fields", {
  opponent: "Against whom?",
  choose: "Choose…",
  outcome: "How did it go for {player}?",
  yourOutcome: "How did it go?",
  yourVp: "Your VP",
  won: "Won",
  draw: "Drew",
  lost: "Lost",
  vp: "VP of {player}",
  theirVp: "Opponent’s VP",
  optional: "optional",
  on: "Played on",
  story: "A few lines of story",
  storyHint: "Everybody can read them, and they go into the campaign’s chronicle.",
  onMap:
    "These two also have a game to play on the map ({place}). Its score is entered with that battle, not here.",
  another: "This is another game than the one above",
});

const STORY_LENGTH = 600;
const OUTCOMES = ["won", "draw", "lost"] as const;

export type Report = Draft<Of<VegaCommand, "report_game">>;

export function StoryField(props: { value?: string; onChange(text: string): void }) {
  return (
    <LongTextField
      label={t("story")}
      hint={t("storyHint")}
      rows={4}
      maxLength={STORY_LENGTH}
      value={props.value ?? ""}
      onChange={props.onChange}
    />
  );
}

export function GameFields(props: {
  view: VegaView;
  command: Report;
  onChange(command: Report): void;
}) {
  const { view, command } = props;
  const { army = "", opponent = "", on } = command;
  const set = (fields: Partial<Report>) => props.onChange(merged({ ...command, ...fields }, {}));
  const player = playerName(view, army);
  const options = afield(view.armies)
    .filter(({ id }) => id !== army)
    .map(({ id }) => ({ value: id, label: dotted(playerNote(view, id), armyName(view, id)) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const met = gamesIn(view).filter((game) => playsIn(game, army) && playsIn(game, opponent));
  const open = met.find(({ status }) => status === "open");
  const twin = met
    .filter((game) => !game.zone && (game.status === "reported" || game.on === on))
    .pop();
  const vp = (name: "own_vp" | "opponent_vp") => ({
    min: 0,
    placeholder: t("optional"),
    value: command[name],
    onChange: (value?: number) => set({ [name]: value }),
  });
  return (
    <>
      <SelectField
        required
        label={t("opponent")}
        blank={t("choose")}
        {...{ options, value: opponent }}
        onChange={(id) => set({ opponent: id || undefined, another: undefined })}
      />
      {open && <Notice tone="warn">{t("onMap", { place: venueOf(view, open) })}</Notice>}
      <Choice
        label={view.me ? t("yourOutcome") : t("outcome", { player })}
        value={command.outcome}
        options={OUTCOMES.map((value) => ({ value, label: t(value) }))}
        onChange={(outcome) => set({ outcome })}
      />
      <div class="field-pairs">
        <NumberField label={view.me ? t("yourVp") : t("vp", { player })} {...vp("own_vp")} />
        <NumberField label={t("theirVp")} {...vp("opponent_vp")} />
      </div>
      <TextField
        label={t("on")}
        type="date"
        value={on ?? ""}
        onChange={(day) => set({ on: day || undefined })}
      />
      {twin && <GameSummary {...{ view, game: twin }} />}
      {(twin || command.another) && (
        <CheckField
          label={t("another")}
          value={!!command.another}
          onChange={(ticked) => set({ another: ticked || undefined })}
        />
      )}
      <StoryField value={command.story} onChange={(story) => set({ story: story || undefined })} />
    </>
  );
}
