// Firefox and WebKit play as Chromium does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { GAMES } from "./common.js";
import { HeadedTab, NEEDS_XVFB, firefox, webkit } from "./headed.js";
import { BY_KEYS, go, loadRules, pour, resume, undo, verifyGoldenReplays } from "./scenes.js";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(name, NEEDS_XVFB, async (t) => {
    const tab = await HeadedTab.open(t, launch);

    await t.test("every golden replay gives the native hash", async () => {
      await loadRules(tab);
      await verifyGoldenReplays(tab);
    });

    await t.test("each game plays by keyboard, and a run outlives a reload", async () => {
      await tab.visit();
      await tab.screen("menu");
      for (const game of GAMES) {
        await go(tab, game);
        await BY_KEYS[game](tab);
      }
      await tab.page.evaluate(() => (location.hash = "jam-jars"));
      await resume(tab);
      await pour(tab);
      await tab.reload();
      await resume(tab);
      await undo(tab);
      assert.deepEqual(tab.errors, []);
    });
  });
}
