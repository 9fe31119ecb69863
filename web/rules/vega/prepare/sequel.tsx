// The next campaign, from an earlier one. The server works out its file.

import { useState } from "preact/hooks";
import type { VegaFile } from "wire/vega";
import { apiOf } from "../../../lib/api";
import { useAnswer } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import { createdOn, listCampaigns, refereeKey } from "../../../lib/organiser/calls";
import { WorkDialog } from "../../../lib/organiser/work-dialog";
import type { Answers, CampaignSummary, Id } from "../../../lib/protocol";
import { CheckField, Choice, TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import type { VegaView } from "../view";
import { RULESET } from "./file";
import { askServer } from "./tools";
import { t as words } from "./words";

const t = dictionary("vega.prepare.sequel", {
  title: "The next campaign",
  which: "Campaign to start from",
  how: "The draft has its map, players and rules as they now stand, without scores, dates, timetable, objectives or retired armies. Everybody gets a new card.",
  known: "Its players know {n} of its {all} yields.",
  start: "Start from it",
  none: "There is none on this server.",
});

const NAME_LENGTH = 80;

/** "Morvane 2" after "Morvane", and "Winter 2028" after "Winter 2027". */
function nameAfter(name: string): string {
  const next = /\d$/.test(name) ? name.replace(/\d{1,9}$/, (n) => `${Number(n) + 1}`) : `${name} 2`;
  return next.length > NAME_LENGTH ? name : next;
}

/** What anybody can read of them. */
async function knownYields(id: Id) {
  const view = await apiOf<Answers<VegaView>>()("GET /campaigns/{id}/view", { id });
  const zones = Object.values(view.zones);
  return { id, n: zones.filter((zone) => zone.yield !== undefined).length, all: zones.length };
}

async function fileAfter({ id }: CampaignSummary, deal: boolean): Promise<VegaFile> {
  const call = { id, key: await refereeKey(id), query: { next: 1 } };
  const file = await askServer("GET /campaigns/{id}/file", call);
  if (!deal) return file;
  return (await askServer("POST /rulesets/vega/tools/deal_yields", { body: { file } })).file;
}

export function Sequel(props: { after?: Id; begin(file: VegaFile): void; onClose(): void }) {
  const { after, begin, onClose } = props;
  const listed = useAnswer(listCampaigns, []);
  const campaigns =
    listed.value?.filter(
      ({ id, ruleset, bots }) => ruleset === RULESET && (!bots || id === after),
    ) ?? [];
  const [picked, setPicked] = useState(after);
  const [typed, setTyped] = useState<string>();
  const [deal, setDeal] = useState(false);
  const last = picked ? campaigns.find(({ id }) => id === picked) : campaigns[0];
  const yields = useAnswer(() => last && knownYields(last.id), [last?.id]);
  const known = yields.value?.id === last?.id ? yields.value : undefined;
  const name = typed ?? nameAfter(last?.name ?? "");
  const work =
    last && known && (async () => begin({ ...(await fileAfter(last, deal && known.n > 0)), name }));
  const options = campaigns.map((one) => ({
    value: one.id,
    label: `${one.name} · ${createdOn(one)}`,
  }));
  return (
    <WorkDialog title={t("title")} action={t("start")} {...{ work, onClose }}>
      <p>{t("how")}</p>
      {options.length > 0 && (
        <Choice list label={t("which")} value={last?.id} options={options} onChange={setPicked} />
      )}
      {listed.value && options.length === 0 && <Notice>{t("none")}</Notice>}
      {last && (
        <TextField
          required
          label={words("campaignName")}
          maxLength={NAME_LENGTH}
          value={name}
          onChange={setTyped}
        />
      )}
      {known && known.n > 0 && (
        <Notice tone="warn">
          {t("known", known)}
          <CheckField label={words("deal")} value={deal} onChange={setDeal} />
        </Notice>
      )}
      <ProblemNotice problem={listed.problem ?? yields.problem} />
    </WorkDialog>
  );
}
