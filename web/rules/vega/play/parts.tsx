// Small pieces that several panels show.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useNow } from "../../../lib/hooks";
import { dictionary } from "../../../lib/i18n";
import type { Id } from "../../../lib/protocol";
import { campaignTime, countdown } from "../../../lib/time";
import { Button } from "../../../lib/ui/button";
import { Choice, type Option } from "../../../lib/ui/fields";
import type { Tone } from "../../../lib/ui/notice";
import { Glyph, type GlyphName } from "../chart/icons";
import { Unit } from "../words/unit";
import { campaign, hasTurn, type Seated, veiled } from "./seat";

export const t = dictionary("vega.play.parts", {
  hidden: "Hidden, in case your opponent is looking.",
  show: "Show",
  dismiss: "Understood",
  change: "Change",
  search: "Search by name or number",
  now: "now {time}",
});

export function Figure({ unit, children }: { unit: string; children: ComponentChildren }) {
  return (
    <span class="numeral">
      {children} <Unit word={unit} />
    </span>
  );
}

type Named = [name: string, value: ComponentChildren, unit?: string];

export function Figures({ figures }: { figures: Named[] }) {
  return (
    <dl class="inset play-figures">
      {figures.map(([name, value, unit]) => (
        <div key={name}>
          <dt class="muted small">{name}</dt>
          <dd class="numeral">
            {value} <small>{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface FactProps {
  glyph: GlyphName;
  note?: string | false;
  /** In the organiser's words. */
  brief?: string;
  children: string;
}

export function Fact(props: FactProps) {
  return (
    <li class="label">
      <Glyph name={props.glyph} />
      <span>
        {props.children} <small>{props.note}</small>
        {props.brief && <p class="small play-prose">{props.brief}</p>}
      </span>
    </li>
  );
}

/** What is chosen, and the list. The only one needs no tap, and a search never hides the chosen. */
export function useChoice<T extends string>(
  label: string,
  all: Option<T>[],
  first?: T,
  found = (_: T) => true,
) {
  const [value, onChange] = useState(all.length === 1 ? all[0]?.value : first);
  const options = all.filter((option) => option.value === value || found(option.value));
  const chosen = options.find((option) => option.value === value)?.value;
  return [chosen, <Choice list key="choice" {...{ label, options, value, onChange }} />] as const;
}

/** A figure for each id, which may be any word, even "constructor". */
export function useFigures(from = {}) {
  const [figures, set] = useState(new Map<Id, number | undefined>(Object.entries(from)));
  const field = (id: Id) => ({
    value: figures.get(id),
    onChange: (value?: number) => set(new Map(figures).set(id, value)),
  });
  const of = (ids: Id[]) => Object.fromEntries(ids.map((id) => [id, figures.get(id) ?? 0]));
  return { field, of };
}

/** The time left until a moment of the campaign. */
export function Countdown({ until }: { until: number }) {
  return (
    <span class="numeral" role="timer">
      {countdown(until - useNow(campaign))}
    </span>
  );
}

export function TurnTimer({ seat }: Seated) {
  const until = seat.view.round.ends_ms;
  return hasTurn(seat) && until !== undefined ? <Countdown until={until} /> : null;
}

/** A dialog hides the status strip, so its title carries the turn's timer. */
export function TimedTitle({ seat, children }: Seated & { children: ComponentChildren }) {
  return (
    <span class="line play-timed">
      <span>{children}</span> <TurnTimer seat={seat} />
    </span>
  );
}

function Now() {
  return <small>{t("now", { time: campaignTime(useNow(campaign, 5000)) })}</small>;
}

export function Veil({ children }: { children?: ComponentChildren }) {
  if (!veiled.value) return <>{children}</>;
  return (
    <div class="spread play-aside">
      <p class="muted">{t("hidden")}</p>
      <Button icon="eye" onClick={() => veiled.set(false)}>
        {t("show")}
      </Button>
    </div>
  );
}

interface CardProps {
  title: string;
  icon?: ComponentChildren;
  /** It lists campaign times, and gives the present one to read them against. */
  dated?: boolean;
  tone?: Tone;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, icon, dated, tone, class: look = "", children }: CardProps) {
  return (
    <section class={`card stack play-card ${tone ? `tone-${tone}` : ""} ${look}`}>
      <h2 class="eyebrow line play-timed">
        {icon} <span>{title}</span> {dated && <Now />}
      </h2>
      {children}
    </section>
  );
}
