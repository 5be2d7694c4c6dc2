// The designers' build, which `scripts/test --all` makes.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, Tab, site } from "./site.js";

const release = readdirSync(site.folder).find((name) => name.startsWith("release-"));
const built = readdirSync(join(site.folder, release)).includes("designer.js");

test("players do not download the inspector, and F1 loads it or says that it cannot", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  const fetched = [];
  tab.context.on("request", (request) => fetched.push(request.url()));
  await tab.visit("jam-jars");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(fetched.filter((address) => address.includes("designer")), []);

  await tab.page.keyboard.press("F1");
  if (built) {
    assert.equal((await tab.line("workbench", (line) => line.open)).game, "jam-jars");
    assert.deepEqual(tab.errors, []);
  } else {
    await tab.page.click("#retry");
    await tab.page.waitForURL((address) => !address.searchParams.has("inspector"));
    await tab.page.waitForSelector("#cover", { state: "hidden" });
  }
});
