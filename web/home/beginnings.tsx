// The ways to a new campaign, for each game that the server lists and each of its variants.
import { useState } from "preact/hooks";
import { createCampaign, listCampaigns } from "../lib/organiser/calls";
import { Offer } from "../lib/organiser/frame";
import { leaveFor, useWork } from "../lib/organiser/work";
import type { AnyFile, RulesetSummary as Game } from "../lib/protocol";
import { ProblemNotice } from "../lib/ui/notice";
import { aboutOf, titleOf, useExamples, useGames, useTool } from "./games";
import { NewMapDialog, OwnFileDialog, start } from "./new-game";
import { t } from "./words";

/** An hour of the campaign in a minute. */
const DEMONSTRATION_SPEED = 60;

/** A demonstration that is still going on is watched again, so that they do not pile up. */
async function watchBots(file: AnyFile): Promise<void> {
  const playing = (await listCampaigns()).find(
    ({ bots, finished, running, name }) => bots && running && !finished && name === file.name,
  );
  const settings = { ...file.settings, speed: DEMONSTRATION_SPEED };
  await leaveFor(`/c/${playing?.id ?? (await createCampaign({ ...file, settings }, true))}/map`);
}

/** Runs `next` once the organiser's key is known. */
type WithKey = (next: () => void) => void;

interface Props {
  example: AnyFile;
  withKey: WithKey;
  /** What makes an Offer begin the example that way. */
  press(begin: (file: AnyFile) => Promise<unknown>): { disabled: boolean; onClick(): void };
}

/** A game with a page of its own on which to prepare a campaign. */
function Prepared({ example, press }: Props) {
  const href = `/${example.ruleset}-prepare`;
  return (
    <>
      <Offer icon="map" title={t("prepare")} text={t("prepareHow")} href={href} />
      <Offer icon="flag" title={t("sample")} text={t("sampleHow")} {...press(start)} />
      <Offer icon="play" title={t("watch")} text={t("watchHow")} {...press(watchBots)} />
    </>
  );
}

/** Any other game starts from its generator, a file or its example. */
function Unprepared({ example, withKey, press }: Props) {
  const schema = useTool(example.ruleset, "generate");
  const [open, setOpen] = useState<"map" | "file">();
  const opens = (dialog: typeof open) => () => withKey(() => setOpen(dialog));
  const onClose = () => setOpen(undefined);
  return (
    <>
      {schema && (
        <Offer icon="map" title={t("newMap")} text={t("newMapHow")} onClick={opens("map")} />
      )}
      <Offer icon="upload" title={t("ownFile")} text={t("ownFileHow")} onClick={opens("file")} />
      <Offer
        icon="flag"
        title={t("example")}
        text={t("exampleHow", { name: example.name })}
        {...press(start)}
      />
      <Offer
        icon="play"
        title={t("watchExample")}
        text={t("watchExampleHow")}
        {...press(watchBots)}
      />
      {schema && open === "map" && <NewMapDialog kind={example} {...{ schema, onClose }} />}
      {open === "file" && <OwnFileDialog onClose={onClose} />}
    </>
  );
}

function Ways({ game, example, withKey }: { game: Game; example: AnyFile; withKey: WithKey }) {
  const { run, busy, problem } = useWork();
  const press: Props["press"] = (begin) => ({
    disabled: busy,
    onClick: () => withKey(() => run(() => begin(example))),
  });
  const Offers = game.pages.includes("prepare") ? Prepared : Unprepared;
  return (
    <section class="stack ways" aria-label={titleOf(example)}>
      <div>
        <h3>{titleOf(example)}</h3>
        <p class="muted">{aboutOf(example)}</p>
      </div>
      <div class="offers">
        <Offers {...{ example, withKey, press }} />
      </div>
      <ProblemNotice problem={problem} />
    </section>
  );
}

/** A game has one example for each of its variants. */
function Variants({ game, withKey }: { game: Game; withKey: WithKey }) {
  return (
    <>
      {useExamples(game).map((example) => (
        <Ways key={example.name} {...{ game, example, withKey }} />
      ))}
    </>
  );
}

export function Beginnings({ withKey }: { withKey: WithKey }) {
  return (
    <section class="stack">
      <h2>{t("begin")}</h2>
      {useGames().map((game) => (
        <Variants key={game.name} {...{ game, withKey }} />
      ))}
    </section>
  );
}
