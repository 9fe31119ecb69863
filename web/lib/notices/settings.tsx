// Where this card's holder is told that the game wants them. A server that calls nobody shows nothing.
import { useState } from "preact/hooks";
import type { Api } from "../api";
import { useAnswer } from "../hooks";
import { dictionary, language } from "../i18n";
import { useWork } from "../organiser/work";
import type { Answers, Notices, Subscription, Topic } from "../protocol";
import { addRefusals } from "../refusals";
import { useRedraw } from "../store";
import { Button } from "../ui/button";
import { Dialog } from "../ui/dialog";
import { CheckField, TextField } from "../ui/fields";
import { Notice, ProblemNotice } from "../ui/notice";
import { toast } from "../ui/toast";

const t = dictionary("lib.notices.settings", {
  mail: "Notices by e-mail",
  webhook: "Notices on Discord",
  on: "on",
  mailAddress: "E-mail address",
  webhookAddress: "The channel’s webhook URL",
  channel: "In Discord: Edit Channel › Integrations › Webhooks. A channel is told nothing secret.",
  move: "My move",
  report: "Reports and the end",
  deadline: "A deadline is near",
  code: "The code that was just sent there",
  save: "Save",
  stop: "Stop",
  saved: "Notices are on",
  stopped: "Notices are off",
  unreachable: "The last notice has not got through yet.",
  refused: "The last notice was refused.",
  gone: "This address no longer works.",
});

const refusals = dictionary("lib.notices.refusals", {
  bad_mail: "Give one address, such as name@example.org.",
  bad_webhook:
    "This server may not call that address. Paste the webhook’s URL, not the channel’s link.",
  wrong_code: "That is not the code that was sent.",
});

addRefusals(refusals.find);

type Way = keyof Notices;
type Routes = Pick<Answers, Extract<keyof Answers, `${string}/notices${string}`>>;

interface Props {
  campaign: { api: Api<Routes> };
  /** Those that this game has. */
  topics?: Topic[];
}

function WayDialog(props: Required<Props> & { way: Way; held: Subscription; onClose(): void }) {
  const { campaign, way: name, onClose } = props;
  const [held, hold] = useState(props.held);
  const [address, setAddress] = useState(held.address ?? "");
  const [topics, setTopics] = useState(held.topics ?? props.topics);
  const [code, setCode] = useState("");
  const { run, busy, problem } = useWork();
  const confirming = held.unconfirmed && address.trim() === held.address;
  const end = (word: "saved" | "stopped") => {
    toast(t(word));
    onClose();
  };
  const save = async () => {
    const body = { address: address.trim(), language: language.value, topics };
    const now = await campaign.api("PUT /campaigns/{id}/notices/{name}", {
      name,
      body: confirming ? { ...body, code: code.trim() } : body,
    });
    if (now[name]?.unconfirmed) hold(now[name]);
    else end("saved");
  };
  const stop = () =>
    campaign.api("DELETE /campaigns/{id}/notices/{name}", { name }).then(() => end("stopped"));
  const footer = (
    <>
      {held.address && <Button onClick={() => run(stop)}>{t("stop")}</Button>}
      <Button type="submit" kind="primary" disabled={busy || topics.length === 0}>
        {t("save")}
      </Button>
    </>
  );
  return (
    <Dialog title={t(name)} {...{ footer, onClose }} onSubmit={() => run(save)}>
      {held.failure && <Notice tone="warn">{t(held.failure)}</Notice>}
      <TextField
        label={t(`${name}Address`)}
        hint={name === "webhook" && t("channel")}
        inputMode={name === "mail" ? "email" : "url"}
        value={address}
        onChange={setAddress}
        required
      />
      {confirming && (
        <TextField label={t("code")} inputMode="numeric" value={code} onChange={setCode} required />
      )}
      {props.topics.map((topic) => (
        <CheckField
          key={topic}
          label={t(topic)}
          value={topics.includes(topic)}
          onChange={(on) =>
            setTopics(on ? [...topics, topic] : topics.filter((it) => it !== topic))
          }
        />
      ))}
      <ProblemNotice problem={problem} />
    </Dialog>
  );
}

export function NoticeSettings({ campaign, topics = ["move", "report"] }: Props) {
  const [way, open] = useState<Way>();
  const [turn, refresh] = useRedraw();
  const ways = useAnswer(() => campaign.api("GET /campaigns/{id}/notices"), [turn]);
  const onClose = () => {
    open(undefined);
    refresh();
  };
  const buttons = Object.entries(ways.value ?? {}).map(([each, held]: [string, Subscription]) => (
    <Button
      key={each}
      icon={held.failure || held.unconfirmed ? "alert" : held.address ? "check" : "bell"}
      disabled={ways.loading}
      onClick={() => open(each as Way)}
    >
      {t(each as Way)}
      {held.address && !held.unconfirmed && ` · ${t("on")}`}
    </Button>
  ));
  return (
    <>
      {buttons}
      {way && <WayDialog {...{ campaign, topics, way, onClose }} held={ways.value?.[way] ?? {}} />}
    </>
  );
}
