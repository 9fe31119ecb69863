// The PX that the army carries, and why.

import { dictionary } from "../../../lib/i18n";
import { Button } from "../../../lib/ui/button";
import { Icon } from "../../../lib/ui/icon";
import { heading } from "../words/own";
import { Statement } from "../words/statement";
import { Card, t as parts, Veil } from "./parts";
import { campaign, can, type Seated, secret, veiled } from "./seat";

const t = dictionary("vega.play.purse", {
  hide: "Hide my [PX]",
  show: "Show my [PX]",
  statement: "Statement",
  why: "Why do I have {px} [PX]?",
  secrecy: "Secrecy",
  nobody: "Only you and the referees can see your [PX].",
  alliance: "Your alliance can see your [PX].",
  everyone: "Everyone can see your [PX].",
});

export function PurseButton({ seat }: Seated) {
  const action = t(veiled.value ? "show" : "hide");
  const toggle = () => veiled.set(!veiled.value);
  return (
    <button type="button" class="line play-purse" title={action} onClick={toggle}>
      <b class="numeral">{secret(seat.army.px)}</b>
      <span>
        <Icon name={veiled.value ? "eye-off" : "eye"} />
        {heading("px")}
      </span>
      <span class="visually-hidden">{action}</span>
    </button>
  );
}

export function Purse({ seat }: Seated) {
  const { me, army } = seat;
  return (
    <>
      <Card title={t("secrecy")} class="play-wide">
        <div class="spread play-aside">
          <p>{t(army.reveal)}</p>
          {can(seat, "reveal") && (
            <Button onClick={() => seat.start({ kind: "reveal" })}>{parts("change")}</Button>
          )}
        </div>
      </Card>
      <Card title={t("statement")} dated class="play-wide">
        <Veil>
          <p class="play-title">{t("why", { px: army.px ?? 0 })}</p>
          <Statement campaign={campaign} account={`army:${me.army}`} />
        </Veil>
      </Card>
    </>
  );
}
