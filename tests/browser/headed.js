// Browsers in real windows, each under an Xvfb of its own. Playwright cannot drive Debian's Firefox
// or WebKit, and has every tab of Chromium seem to be in front.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { Builder, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { PATIENCE, SOFTWARE_WEBGL, VIEWPORT, program, serve } from "./common.js";
import { Trace } from "./trace.js";

export const NEEDS_XVFB = { skip: process.platform !== "linux" && "it needs Xvfb" };
// A browser's own bars take up to this much of its window.
const WINDOW = { width: VIEWPORT.width, height: VIEWPORT.height + 140 };

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ headless: false, defaultViewport: null, timeout: PATIENCE, protocolTimeout: PATIENCE, ...options });
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE);
  return { page, close: () => browser.close() };
}

export const firefox = (env) =>
  byPuppeteer({
    env,
    browser: "firefox",
    executablePath: program("FIREFOX", "firefox-esr"),
    args: ["--width", `${WINDOW.width}`, "--height", `${WINDOW.height}`],
  });

export const chromium = (env) =>
  byPuppeteer({
    env,
    executablePath: program("CHROMIUM", "chromium"),
    // These two let a test install an extension.
    pipe: true,
    enableExtensions: true,
    args: [...SOFTWARE_WEBGL, `--window-size=${WINDOW.width},${WINDOW.height}`, ...(process.getuid() === 0 ? ["--no-sandbox"] : [])],
    // With these, a hidden tab would run as no player's does.
    ignoreDefaultArgs: ["--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding"],
  });

/** WebKitGTK's MiniBrowser, with as much of puppeteer's page as the tests use. */
export async function webkit(env) {
  const port = await findFreePort("127.0.0.1");
  const service = new DriverService("WebKitWebDriver", { env, port, loopback: true, args: [`--port=${port}`] });
  const server = await service.start(PATIENCE);
  const driver = await new Builder().disableEnvironmentOverrides().usingServer(server).withCapabilities({ browserName: "MiniBrowser" }).build();
  await driver.manage().setTimeouts({ script: PATIENCE, pageLoad: PATIENCE });
  await driver.manage().window().setRect(WINDOW);
  // ArrowLeft is Key.ARROW_LEFT, and WebDriver's ENTER is that of the number pad.
  const key = (name) => (name === "Enter" ? Key.RETURN : name.length === 1 ? name : Key[name.replace(/\B[A-Z]/g, "_$&").toUpperCase()]);
  const page = {
    goto: (address) => driver.get(address),
    reload: () => driver.navigate().refresh(),
    evaluate: (script, ...values) => driver.executeScript(script, ...values),
    keyboard: {
      down: (name) => driver.actions().keyDown(key(name)).perform(),
      up: (name) => driver.actions().keyUp(key(name)).perform(),
      press: (name) => driver.actions().keyDown(key(name)).keyUp(key(name)).perform(),
    },
  };
  return { page, close: () => driver.quit().finally(() => service.kill()) };
}

/** Runs in the page, before the game. WebKit's driver can neither read a console nor add a script. */
function overhear() {
  const heard = (globalThis.heard = { log: [], error: [] });
  for (const level of ["log", "error"]) console[level] = (...words) => heard[level].push(words.join(" "));
  addEventListener("error", (event) => console.error(event.message));
  addEventListener("unhandledrejection", (event) => console.error(event.reason));
}

export class HeadedTab extends Trace {
  /** The first tab of one of the browsers above, in a fresh profile. All of it closes with the test. */
  static async open(test, launch) {
    const tab = Object.assign(new HeadedTab(), { home: await serve() });
    const screen = `${WINDOW.width}x${WINDOW.height}x24`;
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
    test.after(async () => {
      try {
        await tab.close?.();
      } finally {
        xvfb.kill();
        tab.home.stop();
      }
    });
    const index = join(tab.home.folder, "index.html");
    writeFileSync(index, readFileSync(index, "utf8").replace("<script>", `<script>(${overhear})()</script><script>`));
    const display = `:${parseInt(await once(xvfb.stdout, "data"))}`;
    return Object.assign(tab, await launch({ ...process.env, DISPLAY: display, WAYLAND_DISPLAY: undefined, XDG_SESSION_TYPE: "x11" }));
  }

  async more() {
    await sleep(50);
    const [log, errors] = await this.page.evaluate(() => [heard.log.splice(0), heard.error.splice(0)]);
    for (const text of log) this.hear(text);
    this.errors.push(...errors);
  }

  /** Waits until `check` holds in the page. */
  holds = (check) => this.until(check, () => this.page.evaluate(check));
  shown = () => this.holds(() => document.getElementById("cover").hidden);

  async visit(place = "") {
    await this.page.goto(`${this.home.address}?trace${place && "#"}${place}`);
    await this.shown();
  }

  async reload() {
    await this.more();
    this.skip();
    await this.page.reload();
    await this.shown();
  }
}
