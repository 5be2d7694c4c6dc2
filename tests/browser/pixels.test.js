// What the page really shows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, Tab } from "./site.js";

/** A screenshot, once two in a row are the same. */
async function settled(tab) {
  for (let last; ; ) {
    await tab.page.waitForTimeout(700);
    const shot = await tab.page.screenshot();
    if (last?.equals(shot)) return shot;
    last = shot;
  }
}

/** How many pixels of a screenshot have each of these inks. */
function count(tab, shot, inks) {
  return tab.page.evaluate(
    async ([bytes, inks]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const pixels = new DataView(context.getImageData(0, 0, image.width, image.height).data.buffer);
      const all = Array.from({ length: image.width * image.height }, (_, index) => pixels.getUint32(4 * index) >>> 8);
      return inks.map((ink) => all.filter((own) => own === ink).length);
    },
    [[...shot], inks],
  );
}

test("a shelf shows its jams, and looks the same whatever was drawn before it", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.visit("jam-jars");
  const fresh = await settled(tab);
  const jams = await count(tab, fresh, [0xdf3a36, 0x3563c9]);
  assert.ok(Math.min(...jams) > 1000, `strawberry and blueberry: ${jams}`);

  const other = await Tab.open(t, DESKTOP);
  await other.visit("dustup");
  await other.page.evaluate(() => (location.hash = "jam-jars"));
  await other.line("screen", (line) => line.screen === "play" && line.game === "jam-jars");
  assert.ok((await settled(other)).equals(fresh));
  assert.deepEqual([...tab.errors, ...other.errors], []);
});
