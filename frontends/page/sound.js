// Plays the engine's tones, and lets a phone's holder feel them.
const LOUDNESS = 0.09;
const IDLE_MS = 10_000;

/** @type {AudioContext | undefined} */
let audio;
let timer = 0;

function wake() {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume().catch(() => {}); // as where there is no device
  clearTimeout(timer);
  timer = setTimeout(() => audio?.suspend().catch(() => {}), IDLE_MS);
}

/** @param {Tone[]} tones */
export function play(tones) {
  if (tones.length === 0 || document.hidden || navigator.userActivation?.hasBeenActive === false) return;
  navigator.vibrate?.(tones.flatMap(() => [8, 100]));
  wake();
  for (const { hertz, start, seconds } of audio ? tones : []) {
    const context = /** @type {AudioContext} */ (audio);
    const [tone, volume, time] = [new OscillatorNode(context, { frequency: hertz }), new GainNode(context, { gain: 0 }), context.currentTime + start];
    volume.gain.setValueAtTime(0, time).linearRampToValueAtTime(LOUDNESS, time + 0.004).exponentialRampToValueAtTime(LOUDNESS / 100, time + seconds);
    tone.connect(volume).connect(context.destination);
    tone.start(time);
    tone.stop(time + seconds);
  }
}

/** @param {() => boolean} isOn Safari lets sound start only within a tap. */
export function watchForFirstTap(isOn) {
  addEventListener("pointerup", () => { if (isOn() && audio?.state !== "running") wake(); });
}
