// An example beside a game's usual one. Its file has pictures, so it is fetched once unfolded.

import { api } from "../lib/api";
import { useAnswer } from "../lib/hooks";
import { dictionary } from "../lib/i18n";
import { newDraftPage } from "../lib/organiser/drafts";
import { Offer } from "../lib/organiser/frame";
import { useWork } from "../lib/organiser/work";
import type { AnyFile } from "../lib/protocol";
import { deviceZone } from "../lib/time";
import type { IconName } from "../lib/ui/icon";
import { ProblemNotice } from "../lib/ui/notice";
import { Fold } from "./fold";
import { start, type WithKey, watchBots } from "./new-game";

const t = dictionary("home.further-example", {
  title_morvane: "A season at the club",
  about_morvane: "The same game on your own map, with a round each week.",
  start: "Start the example season",
  startHow: "“{name}”, ready to play. You can still change its players before it begins.",
  edit: "Make it your own",
  editHow: "Open it in the editor, for your players, your map and your words.",
  watch: "Watch bots play the season",
  watchHow: "The live map, with a week of play in three minutes.",
});

/** The fastest that a clock runs. */
const WATCHING_SPEED = 3600;

type Props = { name: string; withKey: WithKey };

function Ways({ name, withKey }: Props) {
  const { run, busy, problem } = useWork();
  const example = useAnswer(() => api("GET /examples/{name}", { name }), [name]);
  if (!example.value) return <ProblemNotice problem={example.problem} />;
  const settings = { time_zone: deviceZone(), ...example.value.settings };
  const file: AnyFile & { pictures?: { map?: string } } = { ...example.value, settings };
  const begins = (begin: () => Promise<unknown>) => ({
    disabled: busy,
    onClick: () => withKey(() => run(begin)),
  });
  const offer = (icon: IconName, way: "start" | "edit" | "watch", press: object) => (
    <Offer icon={icon} title={t(way)} text={t(`${way}How`, { name: file.name })} {...press} />
  );
  return (
    <div class="further-ways">
      {file.pictures?.map && <img src={`data:image/jpeg;base64,${file.pictures.map}`} alt="" />}
      <div class="stack">
        {offer(
          "flag",
          "start",
          begins(() => start(file)),
        )}
        {offer("edit", "edit", { href: newDraftPage(file.ruleset, { example: name }) })}
        {offer(
          "play",
          "watch",
          begins(() => watchBots(file, WATCHING_SPEED)),
        )}
        <ProblemNotice problem={problem} />
      </div>
    </div>
  );
}

export function FurtherExample({ name, withKey }: Props) {
  return (
    <Fold title={t.find(`title_${name}`) ?? name} about={t.find(`about_${name}`)}>
      <Ways {...{ name, withKey }} />
    </Fold>
  );
}
