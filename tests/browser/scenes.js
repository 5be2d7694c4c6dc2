// What is done alike in every browser. Of a tab's `page`, these use only `goto`, `evaluate` and `keyboard`.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { GAMES, ROOT, TARGET, lab } from "./common.js";

// Not every driver knows it by name.
const SPACE = " ";

/** Goes to a game as a link within the page does. */
export async function go(tab, game) {
  await tab.page.evaluate((game) => (location.hash = game), game);
  await tab.line("screen", (line) => line.screen === "play" && line.game === game);
}

/** Plays the start of each game's first run, which must have just begun. */
export const BY_KEYS = {
  async barkeep(tab) {
    await tab.event("entered");
    await tab.page.keyboard.press("ArrowDown");
    await tab.input("down");
    await tab.page.keyboard.press(SPACE);
    await tab.event("poured");
  },
  async retroburn(tab) {
    const keys = tab.page.keyboard;
    await keys.down("ArrowLeft");
    await tab.input({ turn: -7 });
    await keys.down(SPACE);
    await tab.input({ throttle: 15 });
    await keys.up("ArrowLeft");
    await keys.up(SPACE);
  },
  async "jam-jars"(tab) {
    await pour(tab);
    await undo(tab);
  },
  async dustup(tab) {
    const keys = tab.page.keyboard;
    await keys.down("ArrowUp");
    await tab.input({ throttle: 15 });
    await keys.up("ArrowUp");
    await keys.press("Escape");
    await tab.screen("pause");
  },
};

/** Makes the first move of Jam Jars. */
export async function pour(tab) {
  for (const key of [SPACE, "ArrowRight", SPACE]) await tab.page.keyboard.press(key);
  await tab.event("poured");
}

export async function undo(tab) {
  await tab.page.keyboard.press("z");
  await tab.event("undone");
}

/** Waits for the pause page, and plays on. */
export async function resume(tab) {
  await tab.screen("pause");
  await tab.ready();
  await tab.page.keyboard.press("Enter");
  await tab.screen("play");
}

/** Leaves the rules alone running in the tab, as `rules`. */
export async function loadRules({ home, page }) {
  cpSync(join(TARGET, "wasm-proof"), join(home.folder, "proof"), { recursive: true });
  await page.goto(`${home.address}proof/`);
  await page.evaluate(async () => {
    globalThis.rules = await import(new URL("fairstep_wasm_proof.js", location).href);
    await rules.default();
  });
}

/** Each golden replay ends in the lab's hash, by the rules that `loadRules` left. */
export async function verifyGoldenReplays(tab) {
  const golden = join(ROOT, "tests/golden");
  for (const game of GAMES) {
    const files = readdirSync(golden).filter((name) => name.startsWith(game) && name.endsWith(".fairstep"));
    assert.ok(files.length > 0, game);
    for (const file of files.map((name) => join(golden, name))) {
      const hash = await tab.page.evaluate((words) => rules.replay_hash(...words), [game, readFileSync(file, "utf8")]);
      assert.equal(hash, lab("verify", file).hash, file);
    }
  }
}
