// The fields of any command.
import { useAnswer } from "../../../../lib/hooks";
import type { Command } from "../../../../lib/protocol";
import { describeRuleset, SchemaFields } from "../../../../lib/ui/schema-form";
import { inOrder } from "../../chart/model";
import type { VegaView } from "../../view";
import { term } from "../../words";

interface Props {
  view: VegaView;
  command: Command;
  onChange(command: Command): void;
}

export function CommandForm({ view, command, onChange }: Props) {
  const { value } = useAnswer(() => describeRuleset(view.ruleset), []);
  const schema = value?.commands.find(({ name }) => name === command.type)?.schema;
  if (!schema) return null;
  const options = (kind: string) =>
    inOrder<{ index: number; name: string }>(
      { army: view.armies, zone: view.zones, alliance: view.alliances }[kind] ?? {},
    ).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <SchemaFields
      schema={schema}
      value={command}
      vocabulary={{ options, word: term.find }}
      omit={["if_round", "if_battle"]}
      onChange={(fields) => onChange({ ...fields, type: command.type })}
    />
  );
}
