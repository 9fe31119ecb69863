// The head of the wall: the referees' message, and what is coming. The scene makes room for it.
import { countdowns, msUntil } from "../../../lib/countdowns";
import { useNow } from "../../../lib/hooks";
import type { Display } from "../../../lib/protocol";
import { countdown, dayAndTime } from "../../../lib/time";
import { Icon } from "../../../lib/ui/icon";
import { Glyph } from "../chart/icons";
import { inOrder } from "../chart/model";
import { shortPlace } from "../labels";
import type { VegaView } from "../view";
import { Digits } from "./heading";
import { usePage, useRoom } from "./pages";
import type { Live } from "./scene";
import { Snug } from "./snug";
import { t } from "./words";
import "./bulletin.css";

/** In rems: the banner for a short text and for a long one, and a countdown. */
const [LOW_BANNER, HIGH_BANNER, ROW_HEIGHT, ITEM_WIDTH] = [3.8, 6.6, 2.8, 22];
const [SHORT_TEXT, MOST_COMING, SOON_MS] = [140, 6, 5 * 60_000];

/** Release 1.0.0 put words on the wall as the `text` of two scenes. They go on the banner too. */
export function bannerText(view: VegaView, { scene, text }: Display): string {
  const words = (scene === "announcement" || scene === "pause") && text;
  return [words, view.banner?.text].filter(Boolean).join("\n");
}

const hasComing = (view: VegaView) => !view.finished && !!(view.objectives || view.countdowns);

/** In rems. */
export function bulletinHeight(view: VegaView, text: string): number {
  const long = text.length > SHORT_TEXT || text.includes("\n");
  return (text ? (long ? HIGH_BANNER : LOW_BANNER) : 0) + (hasComing(view) ? ROW_HEIGHT : 0);
}

interface Awaited {
  text: string;
  leftMs: number;
  objective?: true;
  contested?: true;
}

/** Soonest first. */
function awaited({ campaign, view }: Live): Awaited[] {
  const entries = countdowns(campaign, view).map(({ title, at, leftMs }) => ({
    text: at ? `${title} · ${dayAndTime(Date.parse(at), campaign.wallNow())}` : title,
    leftMs,
  }));
  const objectives = inOrder(view.objectives ?? {}).map(
    ({ title, zone, pp, at_ms, contested }) => ({
      text: t("objective", { title, place: shortPlace(view, zone), pp }),
      leftMs: msUntil(campaign, view, { at_ms }),
      objective: true as const,
      contested,
    }),
  );
  return [...entries, ...objectives].sort((a, b) => a.leftMs - b.leftMs).slice(0, MOST_COMING);
}

function Coming(live: Live) {
  useNow(live.campaign, 250);
  const [ref, , width] = useRoom<HTMLOListElement>();
  const all = awaited(live);
  const pages = Math.ceil(all.length / Math.max(1, Math.floor(width / ITEM_WIDTH)));
  const [page, each] = [usePage(pages), Math.ceil(all.length / pages)];
  return (
    <ol class="coming" ref={ref} style={{ height: `${ROW_HEIGHT}rem` }} aria-label={t("coming")}>
      {all.slice(page * each, (page + 1) * each).map((item, index) => (
        <li
          key={index}
          class="wall-row"
          data-objective={item.objective}
          data-soon={item.leftMs < SOON_MS}
        >
          {item.objective ? <Glyph name="objective" /> : <Icon name="clock" />}
          <Snug text={item.text} least={0.6} />
          {item.contested ? (
            <small>{t("afterBattle")}</small>
          ) : (
            <small>{t.rich("in", { span: <Digits text={countdown(item.leftMs)} /> })}</small>
          )}
        </li>
      ))}
    </ol>
  );
}

export function Bulletin({ text, ...live }: Live & { text: string }) {
  return (
    <aside class="bulletin">
      {text && (
        <p key={text} class="wall-row wall-banner" role="status">
          <Icon name="send" />
          <Snug text={text.replace(/\s*\n\s*/g, "\n")} least={0.36} />
        </p>
      )}
      {hasComing(live.view) && <Coming {...live} />}
    </aside>
  );
}
