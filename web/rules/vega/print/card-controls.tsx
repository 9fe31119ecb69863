// Where the cards lead, and how those that this browser lacks are had.
import { useState } from "preact/hooks";
import { hallOrigin } from "../../../lib/address";
import type { Holder } from "../../../lib/organiser/cards";
import { Button } from "../../../lib/ui/button";
import { Dialog } from "../../../lib/ui/dialog";
import { TextField } from "../../../lib/ui/fields";
import { Notice, ProblemNotice } from "../../../lib/ui/notice";
import { common } from "../../../lib/ui/words";
import type { VegaView } from "../view";
import { holderName } from "./cards";
import type { Wallet } from "./wallet";
import { t } from "./words";

function Confirmed({ label, how, run }: { label: string; how: string; run(): void }) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    run();
  };
  const footer = (
    <Button type="submit" kind="warn">
      {common("confirm")}
    </Button>
  );
  return (
    <>
      <Button onClick={() => setAsking(true)}>{label}</Button>
      {asking && (
        <Dialog title={label} footer={footer} onSubmit={confirm} onClose={() => setAsking(false)}>
          <p>{how}</p>
        </Dialog>
      )}
    </>
  );
}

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
        <Confirmed
          label={t("replace")}
          how={t("replaceHow", { name: holderName(view, single) })}
          run={() => wallet.issue([single], true)}
        />
      )}
      {chosen.some(({ shown }) => shown) && (
        <Confirmed label={t("forget")} how={t("forgetHow")} run={wallet.forget} />
      )}
    </>
  );
}
