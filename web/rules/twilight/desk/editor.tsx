import type { Id } from "../../../lib/protocol";
import { useStore } from "../../../lib/store";
import { Notice } from "../../../lib/ui/notice";
import { hexKey, SIDES, shifted } from "../../common/hex";
import { selection } from "../board/overlay";
import { CommandButton } from "../panels/command-button";
import type { AnyView, AtTable } from "../variant";
import { t } from "../words/screens";
import { freshId } from "./prefill";

/** A free place beside the chosen system if there is one, or else beside any. */
function freeHex(view: AnyView, near?: Id) {
  const systems = Object.values(view.systems);
  const taken = new Set(systems.map(hexKey));
  return [view.systems[near ?? ""] ?? { q: 0, r: 0 }, ...systems]
    .flatMap((system) => SIDES.map((side) => shifted(system, side)))
    .find((hex) => !taken.has(hexKey(hex)));
}

export function Editor({ table }: AtTable) {
  const { view } = table;
  const selected = useStore(selection);
  const system = freshId("s", view.systems);
  return (
    <>
      {!selected && <Notice>{t("editHint")}</Notice>}
      <div class="row">
        <CommandButton
          table={table}
          icon="plus"
          label={t("addSystem")}
          command={{ type: "set_system", system, ...freeHex(view, selected) }}
          omit={["system"]}
        />
        {!view.board_fixed && (
          <CommandButton table={table} icon="dice" command={{ type: "generate_board" }} />
        )}
      </div>
    </>
  );
}
