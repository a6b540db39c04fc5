// Telling a player who is not looking that they are asked, as far as the browser allows.

/** @type {AudioContext | null} */
let audio = null;

// A browser lets a page sound only once it has been touched.
addEventListener("click", () => {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

export function callPlayer() {
  navigator.vibrate?.([120, 80, 120]);
  if (audio?.state !== "running") return;
  for (const [step, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + step * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.3);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.3);
  }
}
