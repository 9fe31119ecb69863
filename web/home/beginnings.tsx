// The ways to a new campaign, for each game that the server lists.
import { useState } from "preact/hooks";
import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { ProblemNotice } from "../lib/ui/notice";
import { listCampaigns } from "./campaigns";
import { Offer } from "./frame";
import { type Game, useGames, useTool } from "./games";
import { NewMapDialog, OwnFileDialog } from "./new-game";
import { type AnyFile, cardsPage, createCampaign } from "./organiser";
import { t } from "./words";
import { leaveFor, useWork } from "./work";

/** An hour of the campaign in a minute. */
const DEMONSTRATION_SPEED = 60;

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

interface Props {
  game: Game;
  withKey(next: () => void): void;
  /** What makes an Offer begin that example. */
  press(
    begin: (example: string) => Promise<void>,
    example: string,
  ): { disabled: boolean; onClick(): void };
}

/** A game with a page of its own on which to prepare a campaign. */
function Prepared({ game: { name, examples }, press }: Props) {
  const [example = ""] = examples;
  return (
    <div class="offers">
      <Offer icon="map" title={t("prepare")} text={t("prepareHow")} href={`/${name}-prepare`} />
      <Offer
        icon="flag"
        title={t("sample")}
        text={t("sampleHow")}
        {...press(startSample, example)}
      />
      <Offer icon="play" title={t("watch")} text={t("watchHow")} {...press(watchBots, example)} />
    </div>
  );
}

function Example({ example, press }: Pick<Props, "press"> & { example: string }) {
  const name = useAnswer(() => api<AnyFile>(`/examples/${example}`), []).value?.name;
  if (!name) return null;
  return (
    <>
      <Offer
        icon="flag"
        title={t("example", { name })}
        text={t("exampleHow")}
        {...press(startSample, example)}
      />
      <Offer
        icon="play"
        title={t("watchExample", { name })}
        text={t("watchExampleHow")}
        {...press(watchBots, example)}
      />
    </>
  );
}

/** Any other game starts from its generator, a file or an example. */
function Unprepared({ game, withKey, press }: Props) {
  const schema = useTool(game.name, "generate");
  const [open, setOpen] = useState<"map" | "file">();
  const onClose = () => setOpen(undefined);
  return (
    <div class="offers">
      {schema && (
        <Offer
          icon="map"
          title={t("newMap")}
          text={t("newMapHow")}
          onClick={() => withKey(() => setOpen("map"))}
        />
      )}
      <Offer
        icon="upload"
        title={t("ownFile")}
        text={t("ownFileHow")}
        onClick={() => withKey(() => setOpen("file"))}
      />
      {game.examples.map((example) => (
        <Example key={example} {...{ example, press }} />
      ))}
      {schema && open === "map" && <NewMapDialog ruleset={game.name} {...{ schema, onClose }} />}
      {open === "file" && <OwnFileDialog onClose={onClose} />}
    </div>
  );
}

export function Beginnings({ withKey }: Pick<Props, "withKey">) {
  const games = useGames();
  const { run, busy, problem } = useWork();
  const press: Props["press"] = (begin, example) => ({
    disabled: busy,
    onClick: () => withKey(() => run(() => begin(example))),
  });
  return (
    <section class="stack">
      <h2>{t("begin")}</h2>
      {games.map((game) => {
        const Offers = game.pages.includes("prepare") ? Prepared : Unprepared;
        return (
          <section key={game.name} class="stack" aria-label={game.name}>
            <div>
              <h3 class="eyebrow">{game.name}</h3>
              <p>{t.find(`about_${game.name}`)}</p>
            </div>
            <Offers {...{ game, withKey, press }} />
          </section>
        );
      })}
      <ProblemNotice problem={problem} />
    </section>
  );
}
