// V17: the PP that stand on tables, soonest first.
import { dictionary } from "../../../../lib/i18n";
import type { Id } from "../../../../lib/protocol";
import { campaignTime } from "../../../../lib/time";
import { Button } from "../../../../lib/ui/button";
import { inOrder } from "../../chart/model";
import { TableBadge } from "../../labels";
import type { AtDesk } from "../desk";
import { FormButton } from "../entry/buttons";
import { Card, Countdown } from "../parts";

const t = dictionary("vega.referee.story.objectives", {
  title: "Objectives",
  none: "[PP] on [a table], for whoever holds it at the deadline.",
  due: "{pp} [PP] ((at|on)) {at}, in {left}",
  contested: "{pp} [PP], once the battle there ends",
  change: "Change “{title}”",
  drop: "Withdraw “{title}”",
});

/** All of them, or those of one `zone`. */
export function ObjectiveList({ desk, zone: only }: AtDesk & { zone?: Id }) {
  const { view } = desk;
  const objectives = inOrder(view.objectives ?? {}).filter(({ zone }) => !only || zone === only);
  const form = (type: "set_objective" | "drop_objective", objective: Id) => () =>
    desk.open({ kind: "command", command: { type, objective } });
  return (
    <ul class="plain-list story-rows" aria-label={t("title")}>
      {objectives.map(({ id, zone, title, pp, at_ms, contested }) => (
        <li key={id} class="line objective">
          <TableBadge view={view} id={zone} />
          <div>
            <p>
              <b>{title}</b>
            </p>
            <p class="small muted">
              {contested
                ? t("contested", { pp })
                : t.rich("due", {
                    pp,
                    at: campaignTime(at_ms),
                    left: <Countdown desk={desk} to={at_ms} />,
                  })}
            </p>
          </div>
          <Button
            kind="quiet"
            icon="edit"
            label={t("change", { title })}
            onClick={form("set_objective", id)}
          />
          <Button
            kind="quiet"
            icon="trash"
            label={t("drop", { title })}
            onClick={form("drop_objective", id)}
          />
        </li>
      ))}
    </ul>
  );
}

export function Objectives({ desk }: AtDesk) {
  return (
    <Card title={t("title")} icon="star">
      {!desk.view.objectives && <p class="muted">{t("none")}</p>}
      <ObjectiveList desk={desk} />
      <div class="row">
        <FormButton desk={desk} icon="plus" command={{ type: "objective" }} />
      </div>
    </Card>
  );
}
