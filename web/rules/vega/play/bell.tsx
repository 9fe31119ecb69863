// Calls a player whose eyes are on the gaming table. Tablets cannot vibrate, so it chimes as well.
import { dictionary } from "../../../lib/i18n";
import { Store, useStore } from "../../../lib/store";
import { Button } from "../../../lib/ui/button";
import { CheckField } from "../../../lib/ui/fields";
import { Icon } from "../../../lib/ui/icon";
import { chiming } from "./seat";

const t = dictionary("vega.play.bell", {
  chime: "Chime when the game waits for me",
  test: "Test the chime",
  mute: "Tap to hear a chime on your turn",
});

const NOTES_HZ = [660, 990];
const NOTE_S = 0.18;

/** Safari's. By default, a page's sound obeys the switch that silences an iPhone. */
type WithSession = Navigator & { audioSession?: { type: string } };

let audio: AudioContext | undefined;
const asleep = new Store(true);

/** Browsers allow sound only to a page that has been touched, and take that back when it sleeps. */
function wake(): AudioContext {
  const { audioSession } = navigator as WithSession;
  if (audioSession) audioSession.type = "playback";
  audio ??= new AudioContext();
  audio.onstatechange = () => asleep.set(audio?.state !== "running");
  void audio.resume();
  asleep.set(false);
  return audio;
}

addEventListener("click", () => chiming.value && wake());

function chime(context: AudioContext): void {
  NOTES_HZ.forEach((frequency, index) => {
    const start = context.currentTime + index * NOTE_S;
    const note = new OscillatorNode(context, { frequency });
    const volume = new GainNode(context, { gain: 0.4 });
    volume.gain.setTargetAtTime(0, start, NOTE_S);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + 6 * NOTE_S);
  });
}

export function ring(): void {
  if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([200, 100, 200]);
  if (chiming.value && audio?.state === "running") chime(audio);
}

const test = () => chime(wake());

/** Any tap will do, but nobody would know that one is needed. */
export function WakeBell() {
  const [wanted, silent] = [useStore(chiming), useStore(asleep)];
  if (!wanted || !silent) return null;
  return (
    <button type="button" class="line small play-wake" onClick={test}>
      <Icon name="info" /> {t("mute")}
    </button>
  );
}

export function BellSettings() {
  return (
    <>
      <CheckField label={t("chime")} value={useStore(chiming)} onChange={(on) => chiming.set(on)} />
      <Button icon="play" onClick={test}>
        {t("test")}
      </Button>
    </>
  );
}
