// Calls a player whose eyes are on the gaming table. Tablets cannot vibrate, so it chimes as well.
import { chiming } from "./seat";

const NOTES_HZ = [660, 990];
const NOTE_S = 0.18;

// Browsers allow sound only to a page that has been touched, and take that back when it sleeps.
let audio: AudioContext | undefined;
addEventListener("click", () => {
  if (!chiming.value) return;
  audio ??= new AudioContext();
  void audio.resume();
});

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
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
  if (chiming.value && audio?.state === "running") chime(audio);
}
