// Loading: offline, a new release, and each way in which it can fail.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, ROOT, Tab, serve, site } from "./site.js";

const cached = (tab) => tab.page.evaluate(() => caches.keys());

async function expectFailure(tab, words) {
  await tab.page.waitForSelector("#retry");
  assert.match(await tab.page.textContent("#message"), words);
}

function publishNextRelease({ folder }) {
  const release = readdirSync(folder).find((name) => name.startsWith("release-"));
  renameSync(join(folder, release), join(folder, "release-next"));
  for (const file of ["index.html", "worker.js"].map((name) => join(folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(release, "release-next"));
  }
}

test("a link from a newer release is handed to that release, once the site has it", async (t) => {
  const home = await serve();
  t.after(home.stop);
  const tab = await Tab.open(t, DESKTOP, home);
  const newer = readFileSync(join(ROOT, "tests/golden/jam-jars.fairstep"), "utf8").trim().replace("fairstep1", "fairstep9");
  const isRefused = () => tab.line("notice", ({ text }) => text.includes("newer version"));
  await tab.visit(newer);
  await isRefused();
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);

  publishNextRelease(home);
  await tab.page.evaluate((code) => (location.hash = code), newer);
  await isRefused();
  // The next release is this same program, so it shows that it was given the link by refusing it too.
  await isRefused();
  assert.equal(await tab.page.getAttribute("body", "data-release"), "release-next");
  assert.deepEqual(tab.errors, []);
});

test("it can be installed, a new release replaces the old whole, and it plays offline", async (t) => {
  const home = await serve();
  t.after(home.stop);
  const tab = await Tab.open(t, DESKTOP, home);
  await tab.visit("jam-jars");
  await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);

  publishNextRelease(home);
  await tab.page.evaluate(async () => {
    const changed = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });

  home.stop();
  await tab.visit("barkeep");
  await tab.screen("play");
  assert.equal(await tab.page.getAttribute("body", "data-release"), "release-next");
  assert.deepEqual(await cached(tab), [`fairstep ${home.address} release-next`]);
  assert.deepEqual(tab.errors, []);
});

test("the page paints while the game loads; a failed download says so, and can be retried", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  const request = new Promise((resolve) => tab.page.route("**/*.wasm", resolve, { times: 1 }));
  await tab.page.goto(`${site.address}?trace#jam-jars`);
  const route = await request;
  assert.ok((await tab.page.isVisible("h1")) && (await tab.page.isVisible("progress")));
  await route.abort();
  await expectFailure(tab, /could not be downloaded/);
  await tab.page.click("#retry");
  await tab.screen("play");
  await tab.page.waitForSelector("#cover", { state: "hidden" });

  await tab.page.evaluate(() => document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await expectFailure(tab, /took the graphics away/);
});

test("a browser without WebGL 2 is told so", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(site.address);
  await expectFailure(tab, /needs WebGL 2/);
});
