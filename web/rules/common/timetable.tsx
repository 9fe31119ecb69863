// The timetable on a game master's page.
import type { Scope } from "../../lib/history/game";
import type { View } from "../../lib/protocol";
import { Timetable } from "../../lib/timetable/timetable";
import { t } from "../../lib/timetable/words";
import { Button } from "../../lib/ui/button";
import { engineCommands } from "./engine-words";
import type { Section } from "./frame";

export function timetableSection<V extends View>(
  scope: Scope<V>,
  enter: (command: { type: "time_zone"; time_zone?: string }) => void,
): Section<"timetable"> {
  const { time_zone } = scope.view.clock;
  const panel = (
    <>
      <Timetable {...scope} />
      <div class="row">
        <Button icon="clock" onClick={() => enter({ type: "time_zone", time_zone })}>
          {[engineCommands("time_zone"), time_zone].filter(Boolean).join(" · ")}
        </Button>
      </div>
    </>
  );
  return { value: "timetable", label: t("timetable"), icon: "clock", panel };
}
