// A copy of a campaign on a fast clock, on which to train referees.

import { useState } from "preact/hooks";
import type { AnyFile } from "../protocol";
import { Choice } from "../ui/fields";
import { asOrganiser, cardsPage, createCampaign } from "./calls";
import { t } from "./words";
import { leaveFor } from "./work";
import { WorkDialog } from "./work-dialog";

const PRACTICE_SPEEDS = [6, 12, 30];
const NAME_KEPT = 60;

export function PracticeDialog(props: { file(): Promise<AnyFile>; onClose(): void }) {
  const { onClose } = props;
  const [speed, setSpeed] = useState(12);
  const create = async () => {
    const real = await props.file();
    const { file } = await asOrganiser("POST /rulesets/{name}/tools/practice", {
      name: real.ruleset,
      body: { file: real, speed },
    });
    const name = t("practiceName", { name: [...real.name].slice(0, NAME_KEPT).join("") });
    await leaveFor(cardsPage(await createCampaign({ ...file, name })));
  };
  return (
    <WorkDialog title={t("practice")} action={t("practiceCreate")} work={create} onClose={onClose}>
      <p>{t("practiceHow")}</p>
      <Choice
        label={t("hourLasts")}
        value={speed}
        options={PRACTICE_SPEEDS.map((value) => ({ value, label: `${60 / value} min` }))}
        onChange={setSpeed}
      />
    </WorkDialog>
  );
}
