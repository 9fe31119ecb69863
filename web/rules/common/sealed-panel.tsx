// Sealed orders as the game master sees them: who has sent, when the round resolves, and the button.
import "./sealed-panel.css";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Campaign } from "../../lib/campaign";
import { useNow } from "../../lib/hooks";
import { dictionary, language } from "../../lib/i18n";
import type { GameEvent, Id, View } from "../../lib/protocol";
import { countdown } from "../../lib/time";
import { Button } from "../../lib/ui/button";
import { CheckField, NumberField, TextField } from "../../lib/ui/fields";
import { Icon } from "../../lib/ui/icon";
import { Notice } from "../../lib/ui/notice";
import type { Sealed, SealedEvent } from "./sealed";
import { SendDialog } from "./send-dialog";

const t = dictionary({
  en: {
    count: "Orders in: {n} of {all}",
    sent: "Sent",
    awaited: "Awaited",
    resolve: "Resolve now",
    missing: "No orders yet from: {names}.",
    allIn: "All orders are in.",
    schedule: "Deadline",
    deadline: "Resolve at",
    deadlineHint: "In this device’s time zone. Leave it empty for no deadline.",
    every: "Hours allowed for each later turn",
    whenAllIn: "Resolve as soon as all orders are in",
    past: "That moment has passed.",
    byHand: "Resolved by the game master",
    onceIn: "Resolves once all orders are in",
    at: "Resolves {when}, in {left}",
    atOrIn: "Resolves {when}, in {left}, or once all orders are in",
    days: "{n} {n|day|days}",
    held: "After a correction, nothing resolves by itself until you resolve or set the deadline again.",
    orders_sent: "{name} sent {n} {n|order|orders}",
    orders_withdrawn: "{name} withdrew their orders",
    scheduled: "The deadline was changed",
  },
  fr: {
    count: "Ordres reçus : {n} sur {all}",
    sent: "Reçus",
    awaited: "Attendus",
    resolve: "Résoudre",
    missing: "Pas encore d’ordres de : {names}.",
    allIn: "Tous les ordres sont reçus.",
    schedule: "Échéance",
    deadline: "Résoudre le",
    deadlineHint: "Dans le fuseau de cet appareil. Laissez vide pour n’en fixer aucune.",
    every: "Heures accordées à chaque tour suivant",
    whenAllIn: "Résoudre dès que tous les ordres sont reçus",
    past: "Ce moment est passé.",
    byHand: "Résolution par le maître du jeu",
    onceIn: "Résolution dès que tous les ordres sont reçus",
    at: "Résolution {when}, dans {left}",
    atOrIn: "Résolution {when}, dans {left}, ou dès que tous les ordres sont reçus",
    days: "{n} {n|jour|jours}",
    held: "Après une correction, rien ne se résout tout seul avant que vous ne résolviez ou ne fixiez de nouveau l’échéance.",
    orders_sent: "{name} a envoyé {n} {n|ordre|ordres}",
    orders_withdrawn: "{name} a retiré ses ordres",
    scheduled: "L’échéance a été modifiée",
  },
  ru: {
    count: "Приказы сдали: {n} из {all}",
    sent: "Сданы",
    awaited: "Ждём",
    resolve: "Рассчитать ход",
    missing: "Ещё нет приказов от: {names}.",
    allIn: "Все приказы сданы.",
    schedule: "Срок",
    deadline: "Когда рассчитать",
    deadlineHint: "По часовому поясу этого устройства. Оставьте пустым, если срока нет.",
    every: "Часов на каждый следующий ход",
    whenAllIn: "Рассчитать, как только все сдадут приказы",
    past: "Этот момент уже прошёл.",
    byHand: "Ход рассчитывает ведущий",
    onceIn: "Расчёт, когда все сдадут приказы",
    at: "Расчёт: {when}, через {left}",
    atOrIn: "Расчёт: {when}, через {left}, или когда все сдадут приказы",
    days: "{n} {n|день|дня|дней}",
    held: "После исправления ход не рассчитается сам, пока вы не рассчитаете его или не назначите срок заново.",
    orders_sent: "{name}: сдано приказов — {n}",
    orders_withdrawn: "{name}: приказы отозваны",
    scheduled: "Срок изменён",
  },
  de: {
    count: "Befehle da: {n} von {all}",
    sent: "Gesendet",
    awaited: "Ausstehend",
    resolve: "Jetzt auswerten",
    missing: "Noch keine Befehle von: {names}.",
    allIn: "Alle Befehle sind da.",
    schedule: "Frist",
    deadline: "Auswerten am",
    deadlineHint: "In der Zeitzone dieses Geräts. Leer lassen für keine Frist.",
    every: "Stunden für jede weitere Runde",
    whenAllIn: "Auswerten, sobald alle Befehle da sind",
    past: "Dieser Zeitpunkt ist vorbei.",
    byHand: "Die Spielleitung wertet aus",
    onceIn: "Auswertung, sobald alle Befehle da sind",
    at: "Auswertung {when}, in {left}",
    atOrIn: "Auswertung {when}, in {left}, oder sobald alle Befehle da sind",
    days: "{n} {n|Tag|Tagen}",
    held: "Nach einer Korrektur wird nichts von selbst ausgewertet, bis du auswertest oder die Frist neu setzt.",
    orders_sent: "{name} hat {n} {n|Befehl|Befehle} gesendet",
    orders_withdrawn: "{name} hat die Befehle zurückgezogen",
    scheduled: "Die Frist wurde geändert",
  },
});

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

interface Props<V extends View> {
  campaign: Campaign<V>;
  view: V;
  sealed: Sealed;
}

/** Undefined for any other event. */
export function sealedEventText(any: GameEvent, name: (id: Id) => string): string | undefined {
  const event = any as SealedEvent;
  if (event.type === "orders_sent")
    return t(event.type, { name: name(event.race), n: event.count });
  if (event.type === "orders_withdrawn") return t(event.type, { name: name(event.race) });
  return event.type === "scheduled" ? t(event.type) : undefined;
}

function wallAt<V extends View>({ campaign, view }: Props<V>, ms: number): number {
  const wall = (campaign.wall() ?? Date.now()) + (ms - campaign.now()) / view.clock.speed;
  return Math.round(wall / 10_000) * 10_000;
}

/** When the round resolves, in one line, for anybody. */
export function Deadline<V extends View>(props: Props<V>) {
  const { deadline_ms, when_all_in, held } = props.sealed;
  const now = useNow(props.campaign, 1000);
  const timed = (ms: number) => {
    const real = (ms - now) / props.view.clock.speed;
    const day = real > 6 * DAY_MS ? ({ day: "numeric", month: "short" } as const) : {};
    const style = {
      weekday: "short",
      hour: "2-digit",
      minute: "2-digit",
      hourCycle: "h23",
    } as const;
    const when = new Intl.DateTimeFormat(language.value, { ...style, ...day }).format(
      wallAt(props, ms),
    );
    const left = real > 2 * DAY_MS ? t("days", { n: Math.floor(real / DAY_MS) }) : countdown(real);
    return t.rich(when_all_in ? "atOrIn" : "at", { when, left: <b>{left}</b> });
  };
  const untimed = when_all_in && !held ? "onceIn" : "byHand";
  return (
    <p class="deadline">
      <Icon name="clock" />
      <span>{deadline_ms && !held ? timed(deadline_ms) : t(untimed)}</span>
    </p>
  );
}

function localText(wallMs: number): string {
  return new Date(wallMs - new Date(wallMs).getTimezoneOffset() * 60_000).toJSON().slice(0, 16);
}

function ScheduleDialog<V extends View>(props: Props<V> & { onClose(): void }) {
  const { campaign, view, sealed, onClose } = props;
  const { speed } = view.clock;
  const [first] = useState(sealed.deadline_ms ? localText(wallAt(props, sealed.deadline_ms)) : "");
  const [when, setWhen] = useState(first);
  const [hours, setHours] = useState(sealed.every_s && sealed.every_s / 3600 / speed);
  const [when_all_in, setAllIn] = useState(!!sealed.when_all_in);
  const ahead = new Date(when).getTime() - (campaign.wall() ?? Date.now());
  const command = {
    type: "schedule",
    deadline_ms: when ? Math.round(campaign.now() + ahead * speed) : undefined,
    every_s: Math.round((hours ?? 0) * 3600 * speed),
    when_all_in,
  };
  if (when === first) command.deadline_ms = undefined;
  else if (!when) command.deadline_ms = 0;
  const passed = when !== first && ahead <= 0;
  return (
    <SendDialog
      {...{ campaign, onClose }}
      title={t("schedule")}
      command={passed ? undefined : command}
    >
      <TextField
        type="datetime-local"
        label={t("deadline")}
        hint={t("deadlineHint")}
        value={when}
        onChange={setWhen}
      />
      {passed && <Notice tone="warn">{t("past")}</Notice>}
      <NumberField label={t("every")} min={0} step="any" value={hours} onChange={setHours} />
      <CheckField label={t("whenAllIn")} value={when_all_in} onChange={setAllIn} />
    </SendDialog>
  );
}

interface PanelProps<V extends View> extends Props<V> {
  name(id: Id): string;
  mark?(id: Id): ComponentChildren;
  /** Makes each seat a button, to read or enter its orders. */
  onSeat?(id: Id): void;
  /** More of the `resolve` command, and the fields for that in its dialog. */
  resolveWith?: object;
  resolveFields?: ComponentChildren;
  onResolved?(): void;
}

export function SealedPanel<V extends View>(props: PanelProps<V>) {
  const { campaign, view, sealed, name, onSeat } = props;
  const [scheduling, setScheduling] = useState(false);
  // The round is fixed as the dialog opens, so that a deadline passing meanwhile cannot make two.
  const [resolving, setResolving] = useState<number>();
  const seats = Object.entries(sealed.seats ?? {});
  const missing = seats.filter(([, { sent }]) => !sent).map(([id]) => name(id));
  const Seat = onSeat ? "button" : "div";
  return (
    <section class="stack sealed">
      <h2>{t("count", { n: seats.length - missing.length, all: seats.length })}</h2>
      <ul>
        {seats.map(([id, { sent }]) => (
          <li key={id}>
            <Seat class="sealed-seat" onClick={() => onSeat?.(id)}>
              {props.mark?.(id)}
              <b>{name(id)}</b>
              <span class={sent ? "chip tone-good" : "chip tone-warn"}>
                <Icon name={sent ? "check" : "clock"} />
                {t(sent ? "sent" : "awaited")}
              </span>
            </Seat>
          </li>
        ))}
      </ul>
      {sealed.held ? <Notice tone="warn">{t("held")}</Notice> : <Deadline {...props} />}
      <div class="row">
        <Button icon="clock" onClick={() => setScheduling(true)}>
          {t("schedule")}
        </Button>
        <Button kind="primary" icon="dice" onClick={() => setResolving(sealed.round)}>
          {t("resolve")}
        </Button>
      </div>
      {scheduling && (
        <ScheduleDialog {...{ campaign, view, sealed }} onClose={() => setScheduling(false)} />
      )}
      {resolving !== undefined && (
        <SendDialog
          campaign={campaign}
          title={t("resolve")}
          command={{ type: "resolve", if_round: resolving, ...props.resolveWith }}
          onClose={() => setResolving(undefined)}
          onSent={props.onResolved}
        >
          {missing.length > 0 ? (
            <Notice tone="warn">{t("missing", { names: missing.join(", ") })}</Notice>
          ) : (
            <Notice tone="good">{t("allIn")}</Notice>
          )}
          {props.resolveFields}
        </SendDialog>
      )}
    </section>
  );
}
