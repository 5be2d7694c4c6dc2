// Sound, mixed on the browser's audio thread. It starts only at a gesture, and a hidden tab makes none.

import { startMixer } from "./mixer.js";

/** The mixer's. The browser converts it to the device's, and follows a change of device. */
const SAMPLE_RATE = 44100;
let context;
let follow;

export const isSounding = () => Boolean(follow) && context.state === "running";
/** `cue` is a view of the game's memory, all of which would go with it. */
export const sendCue = (cue) => follow(cue.slice());

async function mixInWorklet(module) {
  await context.audioWorklet.addModule(new URL("mixer.js", import.meta.url));
  const node = new AudioWorkletNode(context, "mixer", { numberOfInputs: 0, outputChannelCount: [1], processorOptions: { module } });
  node.connect(context.destination);
  follow = (cue) => node.port.postMessage(cue, [cue.buffer]);
}

/** A site on plain HTTP is given no worklets. */
function mixOnPage(module) {
  const [mixer, node] = [startMixer(module), context.createScriptProcessor(2048, 0, 1)];
  node.onaudioprocess = ({ outputBuffer }) => mixer.fill(outputBuffer.getChannelData(0));
  node.connect(context.destination);
  follow = mixer.follow;
}

/** Starts the sound of the game whose WebAssembly is `module`. */
export function startSound(module) {
  if (!globalThis.AudioContext) return;
  context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
  // Where the browser refuses for now, a later gesture asks again.
  const wake = () => {
    if (document.hidden) context.suspend();
    else if (context.state !== "running") context.resume().catch(() => {});
  };
  for (const kind of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected", "visibilitychange"]) {
    addEventListener(kind, wake, { capture: true });
  }
  navigator.mediaDevices?.addEventListener("devicechange", wake);
  if (context.audioWorklet) mixInWorklet(module).catch(console.error);
  else mixOnPage(module);
}
