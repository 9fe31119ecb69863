// Where the cards lead, and how those that this browser lacks are had.
import { hallOrigin } from "../../../lib/address";
import type { Holder } from "../../../lib/organiser/cards";
import { ConfirmButton } from "../../../lib/organiser/work-dialog";
import { Button } from "../../../lib/ui/button";
import { TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import type { VegaView } from "../view";
import { holderName } from "./cards";
import type { Wallet } from "./wallet";
import { t } from "./words";

export function AddressField(props: {
  value: string;
  known: string[];
  onChange(to: string): void;
}) {
  return (
    <>
      <TextField
        label={t("address")}
        hint={t("addressHint")}
        list="addresses"
        inputMode="url"
        maxLength={200}
        value={props.value}
        onChange={props.onChange}
      />
      <datalist id="addresses">
        {props.known.map((origin) => (
          <option key={origin} value={origin} />
        ))}
      </datalist>
      {!hallOrigin(props.value) && <Notice tone="danger">{t("noAddress")}</Notice>}
    </>
  );
}

/** A referee's card is issued only when it is asked for by name. */
export function CardActions(props: { view: VegaView; wallet: Wallet; chosen: Holder[] }) {
  const { view, wallet, chosen } = props;
  const single = chosen.length === 1 ? chosen[0] : undefined;
  const missing = chosen.filter((each) => !each.shown && (single || each.role === "player"));
  return (
    <>
      <ProblemNotice problem={wallet.problem} />
      {missing.length > 0 && (
        <>
          <Notice tone="warn">{t("missing", { n: missing.length })}</Notice>
          <Button icon="key" disabled={wallet.busy} onClick={() => wallet.issue(missing)}>
            {t("issue", { n: missing.length })}
          </Button>
        </>
      )}
      {single?.role === "player" && (
        <ConfirmButton
          label={t("replace")}
          how={t("replaceHow", { name: holderName(view, single) })}
          work={() => wallet.issue([single], true)}
        />
      )}
      {chosen.some(({ shown }) => shown) && (
        <ConfirmButton label={t("forget")} how={t("forgetHow")} work={wallet.forget} />
      )}
    </>
  );
}
