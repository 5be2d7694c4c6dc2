// A designer's folder beside the site.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, Tab, serve } from "./site.js";

async function openPicker(tab) {
  await tab.visit("jam-jars/home");
  await tab.screen("home");
  await tab.click("levels");
  const { controls } = await tab.screen("levels");
  return controls.map(({ id }) => id).filter((id) => id.startsWith("design-"));
}

test("a folder put beside the site is played with no rebuild, and then offline", async (t) => {
  const home = await serve();
  t.after(home.stop);
  const tab = await Tab.open(t, DESKTOP, home);
  await tab.visit();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  // With a copy to fall back on, the worker would give a busy machine only a few seconds.
  await tab.page.evaluate(async () => {
    const [cache, deadline] = [await caches.open((await caches.keys())[0]), Date.now() + 60_000];
    while (!(await cache.delete("designs/index.txt")) && Date.now() < deadline) await new Promise(requestAnimationFrame);
  });

  const levels = join(home.folder, "designs/jam-jars/levels");
  mkdirSync(levels, { recursive: true });
  writeFileSync(join(levels, "my duo.toml"), "\ufeffname = 'Duo'\r\nshelf = '2 AB BA -'\r\n");
  writeFileSync(join(levels, "stuck.toml"), "name = 'Stuck'\nshelf = '2 AB BA'\n");
  const index = "# Mine\r\njam-jars/levels/stuck.toml\r\njam-jars/levels/my duo.toml\r\n";
  writeFileSync(join(home.folder, "designs/index.txt"), index);
  assert.deepEqual(await openPicker(tab), ["design-my duo.toml"]);
  assert.equal(tab.last("notice").text, "designs/jam-jars/levels/stuck.toml, line 2: this shelf cannot be solved");

  home.stop();
  assert.deepEqual(await openPicker(tab), ["design-my duo.toml"]);
  await tab.click("design-my duo.toml");
  await tab.line("start");
  await tab.screen("play");
  assert.deepEqual(tab.errors, []);
});
