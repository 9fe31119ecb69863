// The Forces tab: armies, tables and alliances, with what only referees know of them.

import { ACCOUNTS } from "../../labels";
import { booksOf } from "../../score/words";
import { goToFirstMark, Marks } from "./marks";
import "./forces.css";
import { useState } from "preact/hooks";
import { Tabs } from "../../../../lib/ui/tabs";
import type { Account } from "../../labels";
import type { AtDesk } from "../desk";
import { FormButton } from "../entry/buttons";
import { Alliances, Armies, Zones } from "./lists";
import { t } from "./words";

export function Forces({ desk }: AtDesk) {
  const [chosen, setKind] = useState<Account | "marks">("army");
  const [query, setQuery] = useState("");
  const { books, finished, columns } = desk.view;
  const kinds = columns ? [...ACCOUNTS, "marks" as const] : ACCOUNTS;
  const kind = kinds.find((each) => each === chosen) ?? "army";
  return (
    <div class="stack desk-page">
      <div class="row desk-bar">
        <Tabs
          label={t("details")}
          tabs={kinds.map((value) => ({ value, label: t(value) }))}
          value={kind}
          onChange={setKind}
        />
        {kind !== "alliance" && (
          <input
            class="input forces-search"
            type="search"
            aria-label={t("search")}
            placeholder={t("search")}
            value={query}
            onKeyDown={({ key }) => key === "Enter" && goToFirstMark()}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        )}
      </div>
      {kind === "army" && <Armies {...{ desk, query }} />}
      {kind === "army" && !finished && (
        <div class="row">
          <FormButton desk={desk} icon="plus" command={{ type: "enlist" }} />
        </div>
      )}
      {kind === "zone" && <Zones {...{ desk, query }} />}
      {kind === "marks" && <Marks {...{ desk, query }} />}
      {kind === "alliance" && <Alliances desk={desk} />}
      {kind === "alliance" && books && <p class="muted">{t("books", booksOf(books))}</p>}
    </div>
  );
}
