// The ways to a new campaign, for each game that the server lists and each of its variants.

import { useState } from "preact/hooks";
import { organiserApi } from "../lib/organiser/calls";
import { Heading, Offer } from "../lib/organiser/frame";
import { useWork } from "../lib/organiser/work";
import type { Answers, AnyFile, RulesetSummary as Game } from "../lib/protocol";
import type { IconName } from "../lib/ui/icon";
import { ProblemNotice } from "../lib/ui/notice";
import { describeRuleset } from "../lib/ui/schema-form";
import { Fold } from "./fold";
import { FurtherExample } from "./further-example";
import { aboutOf, titleOf, useExamples, useGames, useTool } from "./games";
import { NewMapDialog, OwnFileDialog, start, type WithKey, watchBots } from "./new-game";
import { t } from "./words";

/** An hour of the campaign in a minute. */
const WATCHING_SPEED = 60;

type Pacing = Answers & { "POST /rulesets/{name}/tools/pace": { file: AnyFile } };

/** A game that has paces starts its example at the usual one. */
async function startExample(file: AnyFile): Promise<unknown> {
  const { tools } = await describeRuleset(file.ruleset);
  if (!tools.some(({ name }) => name === "pace")) return start(file);
  const call = { name: file.ruleset, body: { file } };
  return start((await organiserApi<Pacing>()("POST /rulesets/{name}/tools/pace", call)).file);
}

type Way = "prepare" | "newMap" | "ownFile" | "sample" | "example" | "watch" | "watchExample";

function Ways({ game, example, withKey }: { game: Game; example: AnyFile; withKey: WithKey }) {
  const { run, busy, problem } = useWork();
  const schema = useTool(game.name, "generate");
  const [open, setOpen] = useState<"newMap" | "ownFile">();
  const onClose = () => setOpen(undefined);
  const opens = (dialog: typeof open) => ({ onClick: () => withKey(() => setOpen(dialog)) });
  const begins = (begin: (file: AnyFile) => Promise<unknown>) => ({
    disabled: busy,
    onClick: () => withKey(() => run(() => begin(example))),
  });
  const offer = (icon: IconName, way: Way, press: object) => (
    <Offer icon={icon} title={t(way)} text={t(`${way}How`, { name: example.name })} {...press} />
  );
  // A game with no page on which to prepare a campaign starts from its generator, or from a file.
  const prepared = game.pages.includes("prepare");
  return (
    <div class="stack ways">
      <div class="offers">
        {prepared && offer("map", "prepare", { href: `/${game.name}-prepare` })}
        {!prepared && schema && offer("map", "newMap", opens("newMap"))}
        {!prepared && offer("upload", "ownFile", opens("ownFile"))}
        {offer("flag", prepared ? "sample" : "example", begins(startExample))}
        {offer(
          "play",
          prepared ? "watch" : "watchExample",
          begins((file) => watchBots(file, WATCHING_SPEED)),
        )}
      </div>
      {schema && open === "newMap" && <NewMapDialog kind={example} {...{ schema, onClose }} />}
      {open === "ownFile" && <OwnFileDialog onClose={onClose} />}
      <ProblemNotice problem={problem} />
    </div>
  );
}

const Unfolded: typeof Fold = ({ title, about, children }) => (
  <section class="stack panel usual" aria-label={title}>
    <Heading as="h3" title={title} how={about} />
    {children}
  </section>
);

/** A game has one example for each of its variants. One with an editor has further ones instead. */
function Variants({ game, withKey }: { game: Game; withKey: WithKey }) {
  const further = game.pages.includes("prepare") ? game.examples.slice(1) : [];
  const examples = useExamples(game.examples.filter((name) => !further.includes(name)));
  if (examples.length === 0) return null;
  return (
    <>
      {examples.map((example) => {
        const Frame = game.pages.includes("prepare") ? Unfolded : Fold;
        return (
          <Frame key={example.name} title={titleOf(example)} about={aboutOf(example)}>
            <Ways {...{ game, example, withKey }} />
          </Frame>
        );
      })}
      {further.map((name) => (
        <FurtherExample key={name} {...{ name, withKey }} />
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
