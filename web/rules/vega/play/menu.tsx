// A call for help, language, theme, and the game in four lines for a player who has never seen it.
import { dictionary } from "../../../lib/i18n";
import { NoticeSettings } from "../../../lib/notices/settings";
import { Dialog } from "../../../lib/ui/dialog";
import { Preferences } from "../../../lib/ui/preferences";
import { SignOut } from "../../../lib/ui/sign-out";
import { BellSettings } from "./bell";
import { CallReferee } from "./call";
import { Fact } from "./parts";
import { campaign, type Seated } from "./seat";

const t = dictionary("vega.play.menu", {
  how: "How to win",
  px: "Move onto [a zone] to plant your alliance’s [PX:CPX>collector]. It then produces [PX], which any army there can pick up.",
  ct: "Carry [PX] to [a CT] that your alliance holds: [PX:they~it] [PX:become~becomes] [PP], which nobody can take. Most [PP] wins.",
  battle:
    "Entering [a zone] with an enemy army starts a battle. The loser retreats and gives up [PX].",
  spaceport:
    "From [a spaceport] you can [space:fly>travel] straight to another [planet], or ship [PX] at the risk of interception.",
});

export function Menu({ seat }: Seated) {
  return (
    <Dialog title={seat.view.name} onClose={() => seat.start()}>
      {!seat.season && <CallReferee seat={seat} />}
      <Preferences />
      {!seat.season && <BellSettings />}
      <NoticeSettings campaign={campaign} />
      <h3 class="eyebrow">{t("how")}</h3>
      <ul class="plain-list play-list inset play-conditions">
        {(["px", "ct", "battle", "spaceport"] as const).map((topic) => (
          <Fact key={topic} glyph={topic}>
            {t(topic)}
          </Fact>
        ))}
      </ul>
      <SignOut campaign={campaign} />
    </Dialog>
  );
}
