// Sound, as it reaches the speakers.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Tab } from "./site.js";

/** Has whatever goes to the speakers recorded too, on the audio thread, into `heard`. */
function tapSpeakers(hidesWorklets) {
  // The blank page before the site has no worklets.
  if (!isSecureContext) return;
  const recorder = `registerProcessor("tap", class extends AudioWorkletProcessor {
    process([[samples]]) { this.port.postMessage([...(samples ?? new Float32Array(128))]); return true; }
  })`;
  const connect = AudioNode.prototype.connect;
  const worklets = Object.getOwnPropertyDescriptor(BaseAudioContext.prototype, "audioWorklet").get;
  if (hidesWorklets) delete BaseAudioContext.prototype.audioWorklet;
  globalThis.heard = [];
  AudioNode.prototype.connect = function (target) {
    globalThis.source = this;
    worklets.call(this.context).addModule(`data:text/javascript,${encodeURIComponent(recorder)}`).then(() => {
      const tap = new AudioWorkletNode(this.context, "tap", { numberOfOutputs: 0 });
      tap.port.onmessage = ({ data }) => heard.push(data);
      connect.call(this, tap);
    });
    return connect.call(this, target);
  };
}

async function listen(t, hidesWorklets) {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(tapSpeakers, hidesWorklets);
  await tab.visit("dustup");
  await tab.page.keyboard.down("ArrowUp");
  await tab.page.waitForFunction(() => heard.at(-1)?.some((sample) => Math.abs(sample) > 0.02));
  return tab;
}

test("a stall of the page leaves no gap in an engine's sound", async (t) => {
  const tab = await listen(t, false);
  const { blocks, kind, isIsolated } = await tab.page.evaluate(async () => {
    heard.length = 0;
    const stallUntil = source.context.currentTime + 0.3;
    for (const end = performance.now() + 300; performance.now() < end; );
    while (source.context.currentTime < stallUntil || heard.length < 110) await new Promise((resolve) => setTimeout(resolve, 20));
    return { blocks: heard, kind: source.constructor.name, isIsolated: crossOriginIsolated };
  });
  assert.deepEqual([kind, isIsolated], ["AudioWorkletNode", false]);
  assert.ok(blocks.every((block) => block.some((sample) => sample !== 0)));
  assert.equal(new Set(blocks.map(String)).size, blocks.length, "no block is played twice");
  assert.deepEqual(tab.errors, []);
});

test("a site on plain HTTP, which has no worklets, still has sound", async (t) => {
  const tab = await listen(t, true);
  assert.equal(await tab.page.evaluate(() => source.constructor.name), "ScriptProcessorNode");
  assert.deepEqual(tab.errors, []);
});
