// Frames and the first load in Chromium, as a phone, beside the released site and the empty app.
// An argument keeps only the tests whose names have it.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { GAMES, ROOT, TARGET, Tab, lab } from "../tests/browser/site.js";

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
const SITES = { now: join(ROOT, "dist"), released: join(TARGET, "released/dist"), empty: join(TARGET, "empty-site") };
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const SECONDS = 8;
// The seconds of play before each scene, as in app.py.
const SKIP = { barkeep: 12, retroburn: 8, "jam-jars": 5, dustup: 15 };
const scene = (name) => join(ROOT, "benches/scenes", name);
const TUNINGS = { "barkeep/tuning/active.toml": "barkeep.toml", "retroburn/tuning/active.toml": "retroburn.toml" };

// Serves each site with Brotli, as a host would. Under /busy/ the busiest scenes' tunings are in force.
const server = createServer((request, response) => {
  const [, busy, site, path] = /^(\/busy)?\/(\w*)\/?([^?]*)/.exec(request.url);
  const design = busy && path.replace("designs/", "");
  if (design === "index.txt") return response.end(Object.keys(TUNINGS).join("\n"));
  if (design in TUNINGS) return response.end(readFileSync(scene(TUNINGS[design])));
  const file = join(SITES[site] ?? SITES.now, path || "index.html");
  if (!existsSync(file)) return response.writeHead(404).end();
  const packed = existsSync(`${file}.br`);
  response.writeHead(200, { "Content-Type": TYPES[extname(file)] ?? "text/plain", ...(packed && { "Content-Encoding": "br" }) });
  response.end(readFileSync(packed ? `${file}.br` : file));
}).listen(0, "127.0.0.1");
await once(server, "listening");
after(() => server.close());
const HOST = `http://127.0.0.1:${server.address().port}`;
const bench = (name, run) => name.includes(process.argv[2] ?? "") && test(name, run);
const median = (all) => all.sort((a, b) => a - b)[all.length >> 1];

/** Runs in the page. `skip` lets game time pass in long frames, however slow the machine is. */
function clock() {
  const real = performance.now.bind(performance);
  globalThis.skip = async (seconds) => {
    let now = real();
    performance.now = () => now;
    for (let frame = 0; frame < seconds * 10; frame++, now += 100) await new Promise(requestAnimationFrame);
    const ahead = now - real();
    performance.now = () => real() + ahead;
  };
  globalThis.count = async (seconds) => {
    let [frames, began] = [0, real()];
    for (; real() - began < seconds * 1000; frames++) await new Promise(requestAnimationFrame);
    return [frames, real() - began];
  };
}

/** The milliseconds of a frame, and those that script takes of the page's thread. */
async function frameTime(t, site, place = "", skip = 1) {
  const { page, devtools, context } = await Tab.open(t, { ...PHONE, viewport: { width: 120, height: 200 }, serviceWorkers: "block" });
  await page.addInitScript(clock);
  await page.goto(`${HOST}/busy/${site}/${place}`);
  await page.waitForSelector("canvas[alt]", { state: "attached" });
  await page.evaluate((seconds) => globalThis.skip(seconds), skip);
  await page.setViewportSize(PHONE.viewport);
  await page.evaluate(() => count(3));
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration").value;
  const before = await spent();
  const [frames, time] = await page.evaluate((seconds) => count(seconds), SECONDS);
  const script = ((await spent()) - before) * 1000;
  await context.close();
  return [time / frames, script / frames];
}

bench("frames, with their pixels filled", async (t) => {
  const record = join(TARGET, "busy-shelf.fairstep");
  lab("run", "jam-jars", "--level", scene("jam-jars.txt"), "--record", record);
  const place = (game) => (game === "jam-jars" ? `#${readFileSync(record, "utf8").trim()}` : `?bot&seed=3#${game}`);
  for (const [name, ...how] of [["menu", "?seed=3"], ...GAMES.map((game) => [game, place(game), SKIP[game] - 3])]) {
    const [[own, script], [old]] = [await frameTime(t, "now", ...how), await frameTime(t, "released", ...how)];
    console.log(`  ${name.padEnd(10)} ${own.toFixed(0)} ms, ${script.toFixed(1)} of script; released ${old.toFixed(0)} ms: ${(old / own).toFixed(1)} times the frames`);
  }
  const [empty, script] = await frameTime(t, "empty");
  console.log(`  empty app  ${empty.toFixed(0)} ms, ${script.toFixed(1)} of script`);
});

async function firstFrame(t, site) {
  const { page, devtools, context } = await Tab.open(t, PHONE);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 170, downloadThroughput: 9e6 / 8, uploadThroughput: -1 });
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(() => {
    const note = (changes) => changes.some(({ target }) => target.id === "cover") && (globalThis.shownAt ??= performance.now());
    new MutationObserver(note).observe(document, { subtree: true, attributeFilter: ["hidden"] });
  });
  await page.goto(`${HOST}/${site}/`);
  await page.waitForSelector("#cover", { state: "hidden" });
  const times = await page.evaluate(() => {
    const { startTime, responseEnd } = performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".wasm"));
    return [globalThis.shownAt, startTime, responseEnd];
  });
  await context.close();
  return times;
}

bench("from the link to the first frame, at 9 Mbit/s and 170 ms, with the CPU slowed 4 times: the median of 5", async (t) => {
  const turns = { now: [], released: [] };
  for (let turn = 0; turn < 5; turn++) {
    for (const site in turns) turns[site].push(await firstFrame(t, site));
  }
  const [own, old] = Object.entries(turns).map(([site, times]) => {
    const [shown, asked, arrived] = [0, 1, 2].map((part) => Math.round(median(times.map((it) => it[part]))));
    console.log(`  ${site.padEnd(10)} ${shown} ms; the WebAssembly was asked for at ${asked}, and had come at ${arrived}`);
    return shown;
  });
  console.log(`  ${(own / old).toFixed(2)} of the time`);
});
