// The fields of the rarer commands, from the server's own description of them.
import { useAnswer } from "../../../../lib/hooks";
import { ProblemNotice } from "../../../../lib/ui/notice";
import {
  describeRuleset,
  type RulesetDescription,
  SchemaFields,
  type Vocabulary,
} from "../../../../lib/ui/schema-form";
import type { VegaView } from "../../view";
import { term } from "../../words";
import { field } from "../../words/commands";
import { allianceOptions, armyIds, armyOptions, placeOption, zoneIds } from "./choices";
import type { Editor } from "./parts";

let described: RulesetDescription | undefined;

/** Asked for once, so that forms still open while the connection is lost. */
export function useRuleset({ ruleset }: VegaView) {
  const { value = described, problem } = useAnswer(async () => {
    described ??= await describeRuleset(ruleset);
    return described;
  }, []);
  return { commands: value?.commands ?? [], problem: value ? undefined : problem };
}

function vocabularyOf(view: VegaView): Vocabulary {
  return {
    options(kind) {
      if (kind === "army") return armyOptions(view, armyIds(view));
      if (kind === "zone") return zoneIds(view).map((id) => placeOption(view, id));
      return allianceOptions(view);
    },
    word: (name) => field.find(name) ?? term.find(name),
  };
}

/** All of the command's fields, or `only` some. */
export function DescribedFields(props: Editor & { only?: string[] }) {
  const { view, command, onChange, fixed = [], only } = props;
  const { commands, problem } = useRuleset(view);
  const schema = commands.find(({ name }) => name === command.type)?.schema;
  if (!schema) return <ProblemNotice problem={problem} />;
  const others = Object.keys(schema.properties ?? {}).filter(
    (name) => only && !only.includes(name),
  );
  return (
    <SchemaFields
      schema={schema}
      value={command}
      vocabulary={vocabularyOf(view)}
      omit={["if_round", "if_battle", ...fixed, ...others]}
      onChange={(fields) => onChange({ ...fields, type: command.type })}
    />
  );
}
