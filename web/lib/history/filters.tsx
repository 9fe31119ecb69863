import { useState } from "preact/hooks";
import { correctionTraits } from "../entry/traits";
import { useAnswer } from "../hooks";
import type { View } from "../protocol";
import { Button } from "../ui/button";
import { type Option, SelectField, TextField } from "../ui/fields";
import type { Scope } from "./game";
import type { Filter } from "./search";
import { entryTypes, gameWord, senderName, typeOptions } from "./telling";
import { t } from "./words";

function useSenders<V extends View>(scope: Scope<V>): Option<string>[] {
  const { value } = useAnswer(() => scope.campaign.api("GET /campaigns/{id}/keys"), []);
  const referees = (value?.keys ?? []).filter(({ role }) => role === "referee");
  return [
    ...[...new Set(referees.map(({ id }) => id))].map((id) => ({
      value: id,
      label: senderName(scope, { role: "referee", id }),
    })),
    { value: "player", label: t("players") },
    { value: "system", label: t("system") },
  ];
}

export function Filters<V extends View>(
  props: Scope<V> & { filter: Filter; onChange(filter: Filter): void },
) {
  const { view, game, filter, onChange } = props;
  const [unfolded, setUnfolded] = useState(filter.about.some(Boolean));
  const subjects = game.subjects(view);
  const bind = (name: "text" | "type" | "by") => ({
    value: filter[name],
    onChange: (value: string) => onChange({ ...filter, [name]: value }),
  });
  const setAbout = (place: number, id: string) =>
    onChange({
      ...filter,
      about: subjects.map((_, index) => (index === place ? id : (filter.about[index] ?? ""))),
    });
  const types = [...entryTypes(game, view), ...game.serverTypes];
  const kinds = [
    { value: Object.keys(correctionTraits).join(), label: t("corrections") },
    ...typeOptions(game, types),
  ];
  return (
    <search class="history-filters" data-unfolded={unfolded}>
      <TextField
        type="search"
        label={t("search")}
        placeholder={gameWord(props, "searchHint")}
        {...bind("text")}
      />
      <Button
        icon="settings"
        label={t("filters")}
        aria-expanded={unfolded}
        onClick={() => setUnfolded(!unfolded)}
      />
      {subjects.map(({ label, options }, place) => (
        <SelectField
          key={label}
          {...{ label, options }}
          blank={t("all")}
          value={filter.about[place] ?? ""}
          onChange={(id) => setAbout(place, id)}
        />
      ))}
      <SelectField label={t("kind")} blank={t("all")} options={kinds} {...bind("type")} />
      <SelectField label={t("by")} blank={t("all")} options={useSenders(props)} {...bind("by")} />
    </search>
  );
}
