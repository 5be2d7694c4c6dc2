// Drives the site in headless Chromium by its trace.

import { after } from "node:test";
import { chromium } from "playwright-core";
import { PATIENCE, SOFTWARE_WEBGL, VIEWPORT, program, serve } from "./common.js";
import { Trace } from "./trace.js";

export { GAMES, ROOT, TARGET, lab, serve } from "./common.js";
export const DESKTOP = { viewport: VIEWPORT };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 1.25 };

export const site = await serve();
const browser = await chromium.launch({
  executablePath: program("CHROMIUM", "chromium"),
  args: [...SOFTWARE_WEBGL, "--autoplay-policy=document-user-activation-required"],
});
after(async () => {
  await browser.close();
  site.stop();
});

/** One tab. `errors` holds what the console called an error, and every request to elsewhere. */
export class Tab extends Trace {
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
      // The browser fetches the tab's icon in its own time, which may be as a test stops the server.
      if (message.location().url.endsWith("/icon.svg") && message.text().includes("ERR_CONNECTION")) return;
      if (message.type() === "error") tab.errors.push(message.text());
      else tab.hear(message.text());
    });
    return tab;
  }

  /** Loads the page afresh, and waits until the game shows. */
  async visit(place = "", query = "") {
    await this.page.goto("about:blank");
    this.skip();
    await this.page.goto(`${this.home.address}?trace${query}${place && "#"}${place}`);
    await this.page.waitForSelector("#cover", { state: "hidden" });
  }

  async reload() {
    this.skip();
    await this.page.reload();
    await this.page.waitForSelector("#cover", { state: "hidden" });
  }

  more(timeout) {
    return this.page.waitForEvent("console", { timeout });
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
