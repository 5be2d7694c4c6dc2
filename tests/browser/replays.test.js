// WebAssembly plays exactly as the native build does, and nothing stored is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { loadRules, verifyGoldenReplays } from "./scenes.js";
import { DESKTOP, GAMES, PHONE, ROOT, Tab, lab, site } from "./site.js";

test("every game and player gives the native hash, and every golden replay verifies", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await loadRules(tab);
  for (const game of GAMES) {
    for (const player of ["idle", "random", "newcomer", "regular", "expert"]) {
      for (const seed of [1, 2, 3]) {
        const hash = await tab.page.evaluate((words) => rules.run_hash(...words), [game, player, seed, 300]);
        assert.equal(hash, lab("run", game, "--player", player, "--seed", seed, "--seconds", 300).hash, `${game} ${player} ${seed}`);
      }
    }
  }
  await verifyGoldenReplays(tab);
});

test("a link made natively plays to the same hash in the game itself", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  for (const game of GAMES) {
    const file = join(site.folder, `${game}.fairstep`);
    const { hash } = lab("run", game, "--seconds", 5, "--seed", "any text", "--record", file);
    const code = readFileSync(file, "utf8").trim();
    if (game === GAMES[0]) await tab.visit(code);
    else await tab.page.evaluate((code) => (location.hash = code), code);
    await tab.line("screen", (line) => line.screen === "replay" && line.game === game);
    assert.equal((await tab.line("replayed")).hash, hash, game);
  }
  await tab.click("link");
  await tab.page.waitForSelector("#sheet[open]");
  assert.ok((await tab.page.inputValue("#text")).startsWith(`${site.address}#`));
  assert.deepEqual(tab.errors, []);
});

test("typing uses a real form, which shows what it is given as text", async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.visit();
  await tab.tap("open");
  await tab.page.fill("#text", "<img src=x onerror=alert(1)>");
  await tab.page.tap("#ok");
  await tab.page.waitForSelector("#fault");
  await tab.page.tap("#ok");
  await tab.page.waitForSelector("#sheet[open] #fault");
  assert.equal(await tab.page.inputValue("#text"), "<img src=x onerror=alert(1)>");
  assert.equal(await tab.page.locator("img").count(), 0);
  await tab.page.setInputFiles("#file", join(ROOT, "tests/golden/saves-1.json"));
  assert.match((await tab.line("notice")).text, /^Imported 6 records; 4 runs in progress/);
  assert.deepEqual(tab.errors, []);
});

test("a run in progress is there again after the tab closes, with its undo history", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.visit("jam-jars");
  await tab.click("spot-0");
  await tab.click("spot-1");
  await tab.event("poured");
  await tab.visit("jam-jars");
  await tab.screen("pause");
  await tab.click("resume");
  await tab.screen("play");
  await tab.page.keyboard.press("z");
  await tab.event("undone");
  assert.deepEqual(tab.errors, []);
});

for (const [name, cause] of [["QuotaExceededError", /full/], ["SecurityError", /forbids/]]) {
  test(`when storage throws ${name}, play goes on and the player is told`, async (t) => {
    const tab = await Tab.open(t, DESKTOP);
    await tab.page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("", name);
      };
      if (name === "SecurityError") Object.defineProperty(globalThis, "localStorage", { get: refuse });
      else Storage.prototype.setItem = refuse;
    }, name);
    await tab.visit("jam-jars");
    assert.match((await tab.line("notice", ({ text }) => text.includes("saved"))).text, cause);
    await tab.click("spot-0");
    await tab.click("spot-1");
    await tab.event("poured");
    assert.deepEqual(tab.errors, []);
  });
}
