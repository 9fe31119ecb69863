// V15: the check-in's list, by alliance.
import "./people.css";
import type { Id } from "../../../../lib/protocol";
import { Button } from "../../../../lib/ui/button";
import { CheckField } from "../../../../lib/ui/fields";
import { afield, inOrder } from "../../chart/model";
import { AllianceLabel, dotted } from "../../labels";
import { bound, type Editor } from "../commands/editor";
import { PlayerLabel } from "./player";
import { t } from "./words";

export function Present(props: Editor<"check_in">) {
  const { view } = props;
  const { present = [] } = props.command;
  const armies = afield(view.armies);
  const tick = (ids: Id[]) => bound(props).set({ present: ids });
  const line = ({ id, here, away, engaged, contingent }: (typeof armies)[number]) => (
    <CheckField
      key={id}
      label={<PlayerLabel view={view} id={id} />}
      hint={dotted(
        here && t("here"),
        away && t("away"),
        (engaged || contingent) && !present.includes(id) && t("stays"),
      )}
      value={present.includes(id)}
      onChange={(on) => tick(on ? [...present, id] : present.filter((other) => other !== id))}
    />
  );
  return (
    <>
      <div class="spread roll-head">
        <p>
          <b>{t("ticked", { n: present.length, total: armies.length })}</b>
          <br />
          <span class="muted small">{t("checkIn")}</span>
        </p>
        <Button onClick={() => tick(armies.map(({ id }) => id))}>{t("everyone")}</Button>
      </div>
      <div class="auto-grid roll clip-labels">
        {inOrder(view.alliances).map(({ id }) => (
          <fieldset key={id} class="field">
            <legend>
              <AllianceLabel view={view} id={id} />
            </legend>
            {armies.filter(({ alliance }) => alliance === id).map(line)}
          </fieldset>
        ))}
      </div>
    </>
  );
}
