// The fields of any command, for a new entry or for a correction.
import "./forms.css";
import type { FunctionComponent } from "preact";
import {
  BeginForm,
  CancelForm,
  CommsForm,
  RecallForm,
  RefusalForm,
  ReinforceForm,
} from "./battle-forms";
import { HoursForm, MinutesForm } from "./clock-forms";
import { DisplayForm } from "./display-form";
import {
  AdjustForm,
  EnlistForm,
  PlaceForm,
  SetArmyForm,
  SettingsForm,
  SetZoneForm,
} from "./hand-forms";
import type { Editor } from "./parts";
import { PlanForm, SheetForm } from "./proxy-forms";
import { ConcedeForm, ResultForm } from "./result-form";
import { RoundForm } from "./round-form";
import { DescribedFields } from "./schema-fields";
import { GiveForm, MoveForm, ShipForm, TakeForm } from "./turn-forms";

const FORMS: Record<string, FunctionComponent<Editor>> = {
  round: RoundForm,
  move: MoveForm,
  take: TakeForm,
  give: GiveForm,
  ship: ShipForm,
  begin: BeginForm,
  reinforce: ReinforceForm,
  recall: RecallForm,
  retreat: RefusalForm,
  extract: RefusalForm,
  comms: CommsForm,
  result: ResultForm,
  concede: ConcedeForm,
  cancel_battle: CancelForm,
  adjust: AdjustForm,
  place: PlaceForm,
  set_zone: SetZoneForm,
  set_army: SetArmyForm,
  enlist: EnlistForm,
  settings: SettingsForm,
  advance: MinutesForm,
  resume: MinutesForm,
  hours: HoursForm,
  display: DisplayForm,
  plan: PlanForm,
  submit: SheetForm,
  agree: SheetForm,
  dispute: SheetForm,
};

export function CommandForm(props: Editor) {
  const Form = FORMS[props.command.type] ?? DescribedFields;
  return <Form key={props.command.type} {...props} />;
}
