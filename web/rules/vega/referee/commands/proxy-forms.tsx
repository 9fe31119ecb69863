// What players do from their own devices, entered for one who has none.

import type { Id } from "../../../../lib/protocol";
import { CheckField, SelectField } from "../../../../lib/ui/fields";
import { field } from "../../words/commands";
import { armyIds, armyOptions, commanders, including, moveTargets, placeOption } from "./choices";
import { ArmyField, BattleField, bind, type Editor } from "./parts";
import { Recovery, Scores } from "./result-form";

export function PlanForm(props: Editor) {
  const { view, command } = props;
  const { text, flag } = bind(props);
  const options = including(["stay", ...moveTargets(view, command.army)], command.to).map((id) =>
    id === "stay" ? { value: id, label: field("stay") } : placeOption(view, id),
  );
  return (
    <>
      <ArmyField {...props} among={armyIds(view, ({ engaged }) => !engaged)} />
      <SelectField
        required
        label={field("to")}
        blank={field("choose")}
        options={options}
        {...text("to")}
      />
      <CheckField label={field("take")} {...flag("take", true)} />
    </>
  );
}

/** `submit`, `agree` and `dispute`. */
export function SheetForm(props: Editor) {
  const { view, command } = props;
  const authors: Id[] = commanders(view, view.battles[`${command.zone}`]);
  return (
    <>
      <BattleField {...props} />
      <SelectField
        required
        label={field("army")}
        blank={field("choose")}
        options={armyOptions(view, including(authors, command.army))}
        {...bind(props).text("army")}
      />
      {command.type === "submit" && <Scores {...props} />}
      {command.type === "submit" && <Recovery {...props} />}
    </>
  );
}
