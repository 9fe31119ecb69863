// The ways to a new campaign, for each game that the server lists.
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { ProblemNotice } from "../lib/ui/notice";
import { listCampaigns } from "./campaigns";
import { Offer } from "./frame";
import { type AnyFile, cardsPage, createCampaign } from "./organiser";
import { t } from "./words";
import { leaveFor, useWork } from "./work";

/** An hour of the campaign in a minute. */
const DEMONSTRATION_SPEED = 60;

type Games = { rulesets: { name: string; examples: string[] }[] };

async function startSample(example: string): Promise<void> {
  await leaveFor(cardsPage(await createCampaign(await api<AnyFile>(`/examples/${example}`))));
}

/** A demonstration that is still going on is watched again, so that they do not pile up. */
async function watchBots(example: string): Promise<void> {
  const file = await api<AnyFile>(`/examples/${example}`);
  const playing = (await listCampaigns()).find(
    ({ bots, finished, running, name }) => bots && running && !finished && name === file.name,
  );
  const settings = { ...file.settings, speed: DEMONSTRATION_SPEED };
  await leaveFor(`/c/${playing?.id ?? (await createCampaign({ ...file, settings }, true))}/map`);
}

export function Beginnings({ withKey }: { withKey(next: () => void): void }) {
  const games = useAnswer(() => api<Games>("/rulesets"), []).value?.rulesets ?? [];
  const { run, busy, problem } = useWork();
  const offer = (begin: (example: string) => Promise<void>, example: string) => ({
    disabled: busy,
    onClick: () => withKey(() => run(() => begin(example))),
  });
  return (
    <section class="stack">
      <h2>{t("begin")}</h2>
      {games.map(({ name, examples: [example] }) => (
        <div key={name} class="stack">
          {games.length > 1 && <h3 class="eyebrow">{name}</h3>}
          <div class="offers">
            <Offer
              icon="map"
              title={t("prepare")}
              text={t("prepareHow")}
              href={`/${name}-prepare`}
            />
            {example && (
              <>
                <Offer
                  icon="flag"
                  title={t("sample")}
                  text={t("sampleHow")}
                  {...offer(startSample, example)}
                />
                <Offer
                  icon="play"
                  title={t("watch")}
                  text={t("watchHow")}
                  {...offer(watchBots, example)}
                />
              </>
            )}
          </div>
        </div>
      ))}
      <ProblemNotice problem={problem} />
    </section>
  );
}
