// What a correction would do, before it is confirmed.
import type { EventOf } from "../campaign";
import type { Preview, View } from "../protocol";
import { campaignTime } from "../time";
import { Notice } from "../ui/notice";
import { Folded, Sentences } from "./folded";
import type { Change, Scope } from "./game";
import { changesOf, conflictText, eventLines, seenLines } from "./telling";
import { t } from "./words";

function ChangeLine({ subject, text, mark, major }: Change) {
  return (
    <li class={major ? "consequence consequence-major" : "consequence"}>
      {mark}
      <span>{t.rich("change", { subject: <b>{subject}</b>, text: <span>{text}</span> })}</span>
    </li>
  );
}

export function Consequences<V extends View>(props: Scope<V> & { preview: Preview }) {
  const { preview } = props;
  const changes = changesOf(props, preview);
  const seen = seenLines(props, preview);
  const told = eventLines(props, preview.events as EventOf<V>[]);
  const cascaded = (preview.cascaded ?? []).map(
    (conflict) => `${campaignTime(conflict.at_ms)} · ${conflictText(props, conflict)}`,
  );
  return (
    <>
      {changes.length === 0 && <p>{t("noChange")}</p>}
      <Folded most={Math.max(8, changes.filter(({ major }) => major).length)}>
        {changes.map((change, index) => (
          <ChangeLine key={index} {...change} />
        ))}
      </Folded>
      {preview.random && <Notice icon="dice">{t("random")}</Notice>}
      {cascaded.length > 0 && (
        <Notice tone="warn" icon="trash">
          <b>{t("cascaded", { n: cascaded.length })}</b>
          <Sentences lines={cascaded} most={4} />
        </Notice>
      )}
      {seen.length > 0 && (
        <Notice tone="warn" icon="eye">
          <b>{t("seen", { n: seen.length })}</b>
          <Sentences lines={seen} most={3} />
        </Notice>
      )}
      {told.length > 0 && (
        <Notice icon="history">
          <b>{t("instead")}</b>
          <Sentences lines={told} most={3} />
        </Notice>
      )}
    </>
  );
}
