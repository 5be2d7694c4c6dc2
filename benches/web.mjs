// The script time of a frame in Chromium, in each game's busiest scene and in the empty app.

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { DESKTOP, GAMES, ROOT, TARGET, Tab, site } from "../tests/browser/site.js";

const FRAMES = 400;
// The seconds of play before each scene, as in app.py.
const SKIP = { barkeep: 12, retroburn: 8, "jam-jars": 5, dustup: 15 };
const SCENES = {
  "barkeep/tuning/active.toml": "barkeep.toml",
  "retroburn/tuning/active.toml": "retroburn.toml",
  "jam-jars/levels/busy.txt": "jam-jars.txt",
};

/** Runs in the page. Frames get a clock of their own, so that a slow machine plays the same. */
function steady() {
  const page = Object.assign(globalThis, { frame: 0, played: 0, step: 1000 / 60 });
  const request = requestAnimationFrame;
  const count = () => request(() => ((page.played += page.step), page.frame++, count()));
  count();
  performance.now = () => page.played;
  // Each call is still made, but a software graphics card gets one triangle of it, and moves no pixel.
  const gl = WebGL2RenderingContext.prototype;
  const draw = gl.drawElementsInstanced;
  gl.drawElementsInstanced = function (mode, _, ...rest) {
    draw.call(this, mode, 3, ...rest);
  };
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (...given) {
    const context = getContext.apply(this, given);
    context.enable(context.RASTERIZER_DISCARD);
    return context;
  };
  gl.blitFramebuffer = () => {};
}

/** Lets game time pass, in frames of `step` milliseconds. */
function play(tab, seconds, step = 1000 / 60) {
  const wait = async ([seconds, step]) => {
    const end = Object.assign(globalThis, { step }).played + seconds * 1000;
    while (globalThis.played < end) await new Promise(requestAnimationFrame);
  };
  return tab.page.evaluate(wait, [seconds, step]);
}

/** The milliseconds of the page's thread that script takes in a frame. */
async function scriptTime(tab, skip) {
  const spent = async () => {
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    return [metrics.find(({ name }) => name === "ScriptDuration").value, await tab.page.evaluate(() => frame)];
  };
  await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  // The compiler has optimised the hot code by the end of this.
  await play(tab, skip - 4, 100);
  await play(tab, 4);
  const [before, first] = await spent();
  await play(tab, FRAMES / 60);
  const [after, last] = await spent();
  return ((after - before) * 1000) / (last - first);
}

async function timed(t, game) {
  const tab = await Tab.open(t, DESKTOP);
  await tab.page.addInitScript(steady);
  if (game === "jam-jars") {
    // The trace finds the buttons, for a page that is not slowed by one.
    await tab.visit(game, "&bot");
    await tab.page.keyboard.press("Escape");
    await tab.screen("pause");
    const home = tab.place("home");
    await tab.click("home");
    await tab.screen("home");
    const levels = tab.place("levels");
    await tab.click("levels");
    await tab.screen("levels");
    const shelf = tab.place("design-busy.txt");
    if (shelf.y > DESKTOP.viewport.height) throw new Error("the shelf's button is out of view");
    await open(tab, game);
    await tab.page.keyboard.press("Escape");
    for (const { x, y } of [home, levels, shelf]) {
      await play(tab, 1);
      await tab.page.mouse.click(x, y);
    }
  } else {
    await open(tab, game);
  }
  const time = await scriptTime(tab, SKIP[game] ?? 8);
  await tab.context.close();
  return time;
}

async function open(tab, game) {
  await tab.page.goto("about:blank");
  await tab.page.goto(site.address + (game ? `?bot&seed=3#${game}` : "empty/"));
  await tab.page.waitForSelector(game ? "#cover" : "canvas[alt]", { state: game ? "hidden" : "attached" });
}

test("script time for a frame: the median of 3 turns (target: 1.5 times)", async (t) => {
  cpSync(join(TARGET, "empty-site"), join(site.folder, "empty"), { recursive: true });
  for (const [path, scene] of Object.entries(SCENES)) {
    mkdirSync(dirname(join(site.folder, "designs", path)), { recursive: true });
    cpSync(join(ROOT, "benches/scenes", scene), join(site.folder, "designs", path));
  }
  writeFileSync(join(site.folder, "designs/index.txt"), Object.keys(SCENES).join("\n"));

  const times = new Map([null, ...GAMES].map((game) => [game, []]));
  for (let turn = 0; turn < 3; turn++) {
    for (const [game, turns] of times) turns.push(await timed(t, game));
  }
  const median = (game) => times.get(game).sort((a, b) => a - b)[1];
  for (const game of GAMES) {
    const [own, empty] = [median(game), median(null)];
    console.log(`  ${game.padEnd(10)} ${own.toFixed(2)} ms; empty ${empty.toFixed(2)} ms: ${(own / empty).toFixed(2)} times`);
  }
});
