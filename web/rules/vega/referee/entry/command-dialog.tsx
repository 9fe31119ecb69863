// Any command: its form, what it would do in words, and the confirmation.
import "./entry.css";
import { useMemo, useState } from "preact/hooks";
import { isPassing } from "../../../../lib/api";
import { type Answer, useAnswer, usePreview, useSubmit } from "../../../../lib/hooks";
import { dictionary } from "../../../../lib/i18n";
import type { Command, History, Id, Preview } from "../../../../lib/protocol";
import { useStore } from "../../../../lib/store";
import { Button } from "../../../../lib/ui/button";
import { Dialog } from "../../../../lib/ui/dialog";
import { Notice, ProblemNotice } from "../../../../lib/ui/notice";
import { common } from "../../../../lib/ui/words";
import { AllianceLabel, ArmyLabel, PlaceLabel } from "../../labels";
import { useAsSent } from "../../task";
import type { Me, VegaEvent, VegaView } from "../../view";
import { eventText } from "../../words";
import { CommandForm, commandName } from "../commands";
import { battleZone, preconditions } from "../commands/catalogue";
import { verdictOf } from "../commands/result-form";
import type { AtDesk, Desk } from "../desk";
import { refereeName } from "../hall/devices";
import { commandText } from "../history/command-text";
import { withoutFigures } from "../veil";
import { ignoreHeldEnter } from "./buttons";
import { Cautions } from "./cautions";
import { Outcome, Verdict, Victor } from "./outcome";
import { acknowledge } from "./send";

const t = dictionary({
  en: {
    unchecked: "The server cannot check this now. It will wait in the outbox.",
    incomplete: "The outcome will be stated here before you confirm.",
    forestalled: "Entered by {name}: {what}",
    checking: "Working out what this would do…",
    queue: "Put in the outbox",
    sending: "Sending…",
  },
  fr: {
    unchecked:
      "Le serveur ne peut pas vérifier pour l’instant. L’envoi attendra dans la boîte d’envoi.",
    incomplete: "L’issue s’affichera ici avant la confirmation.",
    forestalled: "Saisi par {name} : {what}",
    checking: "Calcul des conséquences…",
    queue: "Mettre en attente",
    sending: "Envoi…",
  },
});

const SCORED = ["result", "concede"];
const GRAVE = ["finish", "disclose", "retire", "cancel_battle"];

/** Ties it to the round or the battle that was there when its subject was chosen. */
function usePinned(view: VegaView, command: Command): Command {
  const subject = command.zone && battleZone(view, command) ? command.zone : command.army;
  const ofRound = "if_round" in preconditions(view, command);
  const pin = useMemo(() => preconditions(view, command), [ofRound || subject]);
  return { ...command, ...pin };
}

/** Whom the army can supply, as its own tablet is told. */
function useChoices({ campaign, view }: Desk, { type, army }: Command): Me | undefined {
  const wanted = ["give", "ship"].includes(type) && (army as Id | undefined);
  const load = () => (wanted ? campaign.ask<VegaView>("view", { as: wanted }) : undefined);
  const me = useAnswer(load, [wanted, view]).value?.me;
  return me?.army === wanted ? me : undefined;
}

/** Whether the browser finds every field valid. Until then the server is not asked. */
function useValidity(): [boolean, (inside: HTMLElement | null) => void] {
  const [valid, setValid] = useState(false);
  const check = (inside: HTMLElement | null) =>
    // Fields take their values in the same pass as this reference.
    queueMicrotask(() => inside && setValid(!inside.querySelector(":invalid")));
  return [valid, check];
}

/** Who was there first, when a command turns out to be stale. */
function Forestalled({ desk: { campaign, view }, command }: AtDesk & { command: Command }) {
  const type = "if_round" in command ? "round" : "battle_ended";
  const query = type === "round" ? { type } : { about: command.zone as Id | undefined };
  const load = () => campaign.ask<History<VegaEvent>>("history", { ...query, limit: 20 });
  const told = (useAnswer(load, []).value?.entries ?? []).flatMap(({ by, events, voided_by }) =>
    events.filter((event) => !voided_by && event.type === type).map((event) => ({ by, event })),
  )[0];
  if (!told || !(query.type || query.about)) return null;
  const what = eventText(view, told.event);
  return <Notice icon="user">{t("forestalled", { name: refereeName(told.by.id), what })}</Notice>;
}

function Subject({ view, command, fixed }: { view: VegaView; command: Command; fixed: string[] }) {
  const labels = { zone: PlaceLabel, army: ArmyLabel, alliance: AllianceLabel };
  const [name, Label] = Object.entries(labels).find(([each]) => fixed.includes(each)) ?? [];
  return name && Label ? <Label view={view} id={command[name] as Id} /> : null;
}

interface ProspectProps {
  view: VegaView;
  command: Command;
  preview: Answer<Preview<VegaEvent>>;
  offline: boolean;
}

/** What the command would do by the server's preview, or as far as can be told without it. */
function Prospect({ view, command, preview, offline }: ProspectProps) {
  if (!offline && !preview.loading) {
    return preview.value ? <Outcome view={view} preview={preview.value} /> : null;
  }
  return (
    <>
      {SCORED.includes(command.type) && <Verdict {...{ view, command }} />}
      {offline ? (
        <Notice tone="warn" icon="offline">
          {t("unchecked")}
        </Notice>
      ) : (
        <p class="muted">{t("checking")}</p>
      )}
    </>
  );
}

export function CommandDialog(props: AtDesk & { command: Command; fixed?: string[] }) {
  const { desk, fixed = [] } = props;
  const { campaign } = desk;
  const { submit, busy, problem } = useSubmit(campaign);
  const view = useAsSent(desk.view, busy);
  const [draft, setDraft] = useState(props.command);
  const [filled, check] = useValidity();
  const scored = SCORED.includes(draft.type);
  const valid = filled && (!scored || !!verdictOf(view, draft));
  const command = usePinned(view, draft);
  const preview = useAsSent(usePreview(campaign, valid ? command : undefined), busy);
  const passing = !!preview.problem && isPassing(preview.problem);
  const offline = useStore(campaign.live.link) !== "live" || passing;
  const refusal = busy ? undefined : offline ? problem : (preview.problem ?? problem);
  // A confirmation does not wait for the preview: what is typed after it would go astray.
  const ready = valid && !busy && (offline || !preview.problem);
  const close = () => desk.open();
  const send = async () => {
    const label = commandText(view, command);
    const applied = (seq: number) => acknowledge(desk, command, seq);
    if (ready && (await submit(command, label, applied))) close();
  };
  // The button is never `disabled`: the keyboard must reach it before the form is checked.
  const footer = (
    <>
      <div class="stack slip-foot">
        <ProblemNotice problem={withoutFigures(refusal)} />
        {refusal?.code === "stale" && <Forestalled {...{ desk, command }} />}
        {scored && !refusal && <Victor view={view} command={draft} />}
      </div>
      <Button onClick={close}>{common(busy ? "close" : "cancel")}</Button>
      <Button
        type="submit"
        kind={GRAVE.includes(draft.type) ? "danger" : "primary"}
        aria-disabled={!ready}
        autofocus={draft.type === "round"}
        onKeyDown={ignoreHeldEnter}
      >
        {busy ? t("sending") : offline ? t("queue") : common("confirm")}
      </Button>
    </>
  );
  const title = (
    <span class="slip-title">
      <span>{commandName(draft.type)}</span>{" "}
      <Subject {...{ view, fixed }} command={props.command} />
    </span>
  );
  return (
    <Dialog {...{ title, footer, busy }} wide={scored} onClose={close} onSubmit={send}>
      <div class={scored ? "slip slip-scored" : "slip"}>
        <div class="stack slip-fields" ref={check}>
          <CommandForm
            {...{ view, fixed }}
            command={draft}
            onChange={setDraft}
            choices={useChoices(desk, draft)}
          />
        </div>
        <div class="stack slip-outcome" aria-live="polite">
          {refusal?.code !== "stale" && <Cautions view={view} command={draft} />}
          {scored && !valid && <p class="muted slip-wait">{t("incomplete")}</p>}
          <Prospect {...{ view, preview, offline }} command={draft} />
        </div>
      </div>
    </Dialog>
  );
}
