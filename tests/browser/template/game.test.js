// The template's game, as scripts/test-template unzips it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, GAMES, ROOT, Tab, site } from "../site.js";

const NAME = process.env.GAME_NAME;

test("it has its own icons, and none of Fairstep's games", () => {
  for (const icon of ["icon.svg", "icon.png"]) {
    assert.deepEqual(readFileSync(join(site.folder, icon)), readFileSync(join(ROOT, "ship/template/web", icon)));
  }
  const release = readdirSync(site.folder).find((name) => name.startsWith("release-"));
  const program = readFileSync(join(site.folder, release, "game_bg.wasm"), "latin1").toLowerCase();
  assert.deepEqual(["moon-moth", ...GAMES].filter((id) => program.includes(id)), ["moon-moth"]);
});

test("it plays under its own name, and keeps its own saves", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.visit();
  await tab.screen("menu");
  assert.equal(await tab.page.title(), NAME);
  assert.equal(await tab.page.textContent("h1"), NAME);
  assert.equal((await (await fetch(`${site.address}manifest.webmanifest`)).json()).name, NAME);

  await tab.click("moon-moth");
  await tab.screen("play");
  await tab.page.keyboard.press("Space");
  await tab.input(null);
  await tab.line("result");
  await tab.page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("/result-")));
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(keys.filter((key) => !key.startsWith(`${NAME.toLowerCase()}/`)), []);
  assert.deepEqual(tab.errors, []);
});
