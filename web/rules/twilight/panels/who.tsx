// Players, and the sentences that name them, with their emblems.
import type { Id } from "../../../lib/protocol";
import type { Rich } from "../../common/report";
import { RichText } from "../../common/report-view";
import type { AnyView } from "../variant";
import { named } from "../words/names";

export function Who({ view, id }: { view: AnyView; id?: Id }) {
  return <RichText of={named(view, id)} />;
}

export function AllOf({ view, ids }: { view: AnyView; ids: Id[] }) {
  return <RichText of={ids.map((id) => named(view, id))} />;
}

export function Said({ of, as: Tag = "p" }: { of: Rich; as?: "p" | "span" | "h4" }) {
  return (
    <Tag>
      <RichText of={of} />
    </Tag>
  );
}
