// Serves dist/, or the site in $FAIRSTEP_SITE, from a sub-folder on loopback, and drives it in Chromium by its trace.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = process.env.FAIRSTEP_TARGET ?? join(ROOT, "target");
export const GAMES = ["barkeep", "retroburn", "jam-jars", "dustup"];
// Small, since every pixel is drawn on the CPU.
export const DESKTOP = { viewport: { width: 640, height: 360 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 1.25 };
const PATIENCE = Number(process.env.PATIENCE_MS ?? 180_000);

/** What the native lab prints as JSON. */
export function lab(...words) {
  const printed = execFileSync(join(TARGET, "debug/fairstep-lab"), [...words.map(String), "--json"], { maxBuffer: 1e8 });
  return JSON.parse(printed);
}

/** A server of its own, with a copy of the site. */
export async function serve() {
  const root = mkdtempSync(join(tmpdir(), "fairstep-"));
  const folder = join(root, "some/sub-folder");
  // The server tells a changed file by its time, to the second.
  cpSync(process.env.FAIRSTEP_SITE ?? join(ROOT, "dist"), folder, { recursive: true, preserveTimestamps: true });
  const words = ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", root, "0"];
  const server = spawn("python3", words, { stdio: ["ignore", "pipe", "ignore"] });
  const [greeting] = await once(server.stdout, "data");
  const stop = () => {
    server.kill();
    rmSync(root, { recursive: true, force: true });
  };
  return { address: `http://127.0.0.1:${/port (\d+)/.exec(greeting)[1]}/some/sub-folder/`, folder, stop };
}

export const site = await serve();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--autoplay-policy=document-user-activation-required"],
});
after(async () => {
  await browser.close();
  site.stop();
});

/** One tab. `errors` holds what the console called an error, and every request to elsewhere. */
export class Tab {
  lines = [];
  errors = [];
  #read = 0;
  #fingers = new Map();

  /** A tab in a fresh profile, which closes with the test. */
  static async open(test, device, home = site) {
    const context = await browser.newContext(device);
    context.setDefaultTimeout(PATIENCE);
    test.after(() => context.close());
    const tab = Object.assign(new Tab(), { context, home, page: await context.newPage() });
    tab.devtools = await context.newCDPSession(tab.page);
    tab.page.on("pageerror", (error) => tab.errors.push(error.message));
    tab.page.on("request", (request) => request.url().includes(new URL(home.address).origin) || tab.errors.push(request.url()));
    tab.page.on("console", (message) => {
      if (message.type() === "error") tab.errors.push(message.text());
      else if (message.text().includes('"trace":')) tab.lines.push(JSON.parse(message.text()));
    });
    return tab;
  }

  /** Loads the page afresh, and waits until the game shows. */
  async visit(place = "", query = "") {
    await this.page.goto("about:blank");
    this.#read = this.lines.length;
    await this.page.goto(`${this.home.address}?trace${query}${place && "#"}${place}`);
    await this.page.waitForSelector("#cover", { state: "hidden" });
  }

  async reload() {
    this.#read = this.lines.length;
    await this.page.reload();
    await this.page.waitForSelector("#cover", { state: "hidden" });
  }

  /** The next line of this kind that `wanted` accepts. */
  async line(kind, wanted = () => true) {
    const deadline = Date.now() + PATIENCE;
    for (;;) {
      while (this.#read < this.lines.length) {
        const line = this.lines[this.#read++];
        if (line.trace === kind && wanted(line)) return line;
      }
      await this.page.waitForEvent("console", { timeout: Math.max(deadline - Date.now(), 1) }).catch(() => {
        throw new Error(`no such ${kind} line after ${JSON.stringify([this.lines.slice(-3), this.errors])}`);
      });
    }
  }

  screen = (name) => this.line("screen", (line) => line.screen === name);
  event = (kind) => this.line("event", (line) => line.kind === kind);
  input = (input) => this.line("input", (line) => line.seat === 0 && JSON.stringify(line.input) === JSON.stringify(input));
  last = (kind) => this.lines.findLast((line) => line.trace === kind);

  place(id) {
    const control = this.last("screen").controls.find((control) => control.id === id);
    if (!control) throw new Error(`no ${id} on ${JSON.stringify(this.last("screen"))}`);
    return { x: control.x + control.width / 2, y: control.y + control.height / 2 };
  }

  /** Waits until the page takes input, as it does not straight after a tap or a game. */
  async ready() {
    while (!this.last("screen").ready) await this.page.waitForEvent("console");
  }

  async click(id) {
    await this.ready();
    const { x, y } = this.place(id);
    return this.page.mouse.click(x, y);
  }

  /** Puts one more finger down on a control. */
  async touch(id) {
    await this.ready();
    this.#fingers.set(id, { ...this.place(id), id: this.#fingers.size });
    return this.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...this.#fingers.values()] });
  }

  /** Lifts every finger, or with "touchCancel" has the system take them away. */
  lift(type = "touchEnd") {
    this.#fingers.clear();
    return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }

  async tap(id) {
    await this.touch(id);
    await this.lift();
  }
}
