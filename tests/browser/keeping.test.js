// Back, reloads and the browser's storage lose nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { DESKTOP, PHONE, ROOT, Tab, site } from "./site.js";

const hash = (tab, wanted) => tab.page.waitForFunction((wanted) => location.hash === wanted, wanted);
const words = (tab) => tab.last("screen").text.join("\n");

/** Taps each control, and waits for the screen that it leads to. */
async function follow(tab, ...steps) {
  for (const [id, screen] of steps) {
    await tab.tap(id);
    await tab.screen(screen);
  }
}

async function back(tab, ...screens) {
  for (const screen of screens) {
    await tab.page.evaluate(() => history.back());
    await tab.screen(screen);
  }
}

test("Back goes back one page, and a reload stays where it was", async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.visit();
  await follow(tab, ["options", "options"], ["keys-and-pad", "controls"]);
  await back(tab, "options", "menu");
  await follow(tab, ["jam-jars", "play"], ["how-to-play", "how-to-play"]);
  await back(tab, "pause");
  await follow(tab, ["options", "options"], ["back", "pause"], ["options", "options"]);
  await back(tab, "pause", "home");
  await hash(tab, "#jam-jars/home");
  await follow(tab, ["levels", "levels"]);
  await tab.reload();
  await tab.screen("home");
  await tab.page.waitForFunction(() => history.state.depth === 1);
  await back(tab, "menu");
  await hash(tab, "");
  assert.deepEqual(tab.errors, []);
});

test("a challenge outlives a reload before the first press", async (t) => {
  const tab = await Tab.open(t, DESKTOP);
  const code = readFileSync(join(ROOT, "tests/golden/jam-jars.fairstep"), "utf8").trim();
  await tab.visit(code);
  await tab.screen("replay");
  await hash(tab, `#${code}`);
  await tab.click("beat-this");
  const { name } = await tab.line("start", (line) => line.purpose === "challenge");
  await hash(tab, "#jam-jars");
  await tab.reload();
  assert.equal((await tab.line("start")).name, name);
  assert.deepEqual(tab.errors, []);
});

for (const event of ["pagehide", "visibilitychange"]) {
  test(`the last frame is saved at ${event}, with no frame after it`, async (t) => {
    const tab = await Tab.open(t, DESKTOP);
    // With the date standing still, no save falls due by itself.
    await tab.page.addInitScript(() => (Date.now = () => 1_798_891_200_000));
    await tab.visit("jam-jars");
    await tab.click("spot-0");
    await tab.click("spot-1");
    await tab.event("poured");
    const saved = await tab.page.evaluate((event) => {
      const hasMove = () => Object.values(localStorage).some((text) => text.includes("1 move,"));
      const before = hasMove();
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event(event, { bubbles: true }));
      return [before, hasMove()];
    }, event);
    assert.deepEqual(saved, [false, true]);
  });
}

test("the daily is that of the browser's own date", async (t) => {
  for (const [timezoneId, date] of [["America/New_York", "2027-01-01"], ["Asia/Tokyo", "2027-01-02"]]) {
    const tab = await Tab.open(t, { ...DESKTOP, timezoneId });
    await tab.page.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 2, 2)));
    await tab.visit("jam-jars/home");
    await tab.click("daily");
    assert.equal((await tab.line("start")).name, `Daily ${date}`);
    await tab.context.close();
  }
});

test("two arcades on one origin have saves of their own", async (t) => {
  const tab = await Tab.open(t, { ...DESKTOP, serviceWorkers: "block" });
  await tab.visit("jam-jars");
  await tab.page.keyboard.press("h");
  await tab.event("hinted");
  // The same build, named otherwise.
  await tab.page.route("**/game_bg.wasm", async (route) => {
    const build = (await (await route.fetch()).body()).toString("latin1");
    await route.fulfill({ body: Buffer.from(build.replaceAll("Fairstep", "Fivestep"), "latin1") });
  });
  await tab.visit("jam-jars/home");
  assert.equal((await tab.screen("home")).focus, "play");
  await tab.click("play");
  await tab.screen("play");
  const owners = await tab.page.evaluate(() => Object.keys(localStorage).map((key) => key.split("/")[0]));
  assert.deepEqual([...new Set(owners)].sort(), ["fairstep", "fivestep"]);
});

test("a first result asks the browser to keep the saves, and Options says whether it does", async (t) => {
  const tab = await Tab.open(t, PHONE);
  await tab.page.addInitScript(() => navigator.storage && (navigator.storage.persist = async () => true));
  await tab.visit();
  await follow(tab, ["options", "options"]);
  assert.match(words(tab), /may drop your saves/);
  await follow(tab, ["import-saves", "ask"]);
  await tab.page.fill("#text", "2 A A");
  await tab.page.tap("#ok");
  await tab.screen("play");
  await tab.tap("spot-0");
  await tab.tap("spot-1");
  await tab.screen("result");
  await follow(tab, ["home", "home"], ["options", "options"]);
  assert.match(words(tab), /keeps your saves until/);
  assert.deepEqual(tab.errors, []);
});

test("in another site's frame, the player is told that saves may go", async (t) => {
  const tab = await Tab.open(t, PHONE);
  // The same server, under a name that makes it another origin.
  await tab.page.goto(`${site.address.replace("127.0.0.1", "localhost")}designs/`);
  await tab.page.setContent(
    `<meta name="viewport" content="width=device-width"><body style="margin:0">
     <iframe src="${site.address}?trace" style="border:0;width:360px;height:640px"></iframe>`,
  );
  await tab.page.frameLocator("iframe").locator("#cover").waitFor({ state: "hidden" });
  await tab.screen("menu");
  await follow(tab, ["options", "options"]);
  assert.match(words(tab), /another site's frame/);
});
