// Later entries that a correction would make illegal, each to amend or void within it.

import { withoutPreconditions } from "../entry/seen";
import type { Conflict, View } from "../protocol";
import { refusalText } from "../refusals";
import { campaignTime } from "../time";
import { Button } from "../ui/button";
import { CheckField } from "../ui/fields";
import { Notice, ProblemNotice } from "../ui/notice";
import { CommandEditor } from "./command-editor";
import type { Draft, Settlement } from "./draft";
import { Title } from "./entry";
import { Folded } from "./folded";
import type { Scope } from "./game";
import { conflictText, keyOf } from "./telling";
import { t } from "./words";

type Props<V extends View> = Scope<V> & { draft: Draft };

function Choices<V extends View>({ campaign, draft, conflict }: Props<V> & { conflict: Conflict }) {
  const command = withoutPreconditions(conflict.command);
  // Its form needs the whole command, and the view that only the first few conflicts come with.
  const obstacle = campaign.veil.value ? t("unveil") : !conflict.view && t("earlierFirst");
  return (
    <div class="row">
      <Button icon="edit" disabled={!!obstacle} onClick={() => draft.settle({ conflict, command })}>
        {t("amend")}
      </Button>
      <Button icon="trash" onClick={() => draft.settle({ conflict })}>
        {t("void")}
      </Button>
      {obstacle && <small class="muted">{obstacle}</small>}
    </div>
  );
}

function Settled<V extends View>(props: Props<V> & { settlement: Settlement }) {
  const { draft, settlement } = props;
  const { conflict, command } = settlement;
  return (
    <>
      <div class="row">
        <span class="chip tone-info">{t(command ? "willAmend" : "willVoid")}</span>
        <Button kind="quiet" icon="undo" onClick={() => draft.unsettle(conflict)}>
          {t("keep")}
        </Button>
      </div>
      {command && (
        <CommandEditor
          {...props}
          past={{ value: conflict.view as V }}
          command={command}
          onChange={(next) => draft.settle({ conflict, command: next })}
        />
      )}
      {draft.refused === settlement && (
        <ProblemNotice problem={draft.preview.problem} view={props.view} />
      )}
    </>
  );
}

function Item<V extends View>(props: Props<V> & { conflict: Conflict; settlement?: Settlement }) {
  const { view, conflict, settlement } = props;
  return (
    <li class="conflict stack" data-settled={!!settlement}>
      <div>
        <Title {...props} command={conflict.command} text={conflictText(props, conflict)} />
        <small>
          {campaignTime(conflict.at_ms)} · {t("number", conflict)} ·{" "}
          {refusalText(conflict, conflict.view ?? view)}
        </small>
      </div>
      {settlement ? <Settled {...props} settlement={settlement} /> : <Choices {...props} />}
    </li>
  );
}

export function Conflicts<V extends View>(props: Props<V>) {
  const { open, settlements, cascade, setCascade } = props.draft;
  if (open.length + settlements.length === 0 && !cascade) return null;
  const items = [
    ...settlements.map((settlement) => ({ conflict: settlement.conflict, settlement })),
    ...open.map((conflict) => ({ conflict })),
  ].sort(({ conflict: a }, { conflict: b }) => a.at_ms - b.at_ms || a.seq - b.seq);
  return (
    <section class="conflicts stack">
      {open.length > 0 ? (
        <Notice tone="danger">{t("conflicts", { n: open.length })}</Notice>
      ) : (
        <h3 class="eyebrow">{t("settled")}</h3>
      )}
      {(open.length > 0 || cascade) && (
        <CheckField label={t("cascade")} value={cascade} onChange={setCascade} />
      )}
      <Folded class="stack" most={settlements.length + 4}>
        {items.map((item) => (
          <Item key={keyOf(item.conflict)} {...props} {...item} />
        ))}
      </Folded>
    </section>
  );
}
