// Reads the game's trace, in any browser.

import { PATIENCE } from "./common.js";

/** A subclass has a `page`, passes its console's text to `hear`, and waits for some in `more(timeout)`. */
export class Trace {
  lines = [];
  errors = [];
  #read = 0;

  hear(text) {
    if (text.includes('"trace":')) this.lines.push(JSON.parse(text));
  }

  /** Passes over every line so far. */
  skip() {
    this.#read = this.lines.length;
  }

  /** Waits until `find` gives something. */
  async until(what, find) {
    const deadline = Date.now() + PATIENCE;
    try {
      for (;;) {
        const found = await find();
        if (found) return found;
        if (Date.now() >= deadline) throw new Error("out of time");
        await this.more(Math.max(deadline - Date.now(), 1));
      }
    } catch (cause) {
      throw new Error(`no ${what} after ${JSON.stringify([this.lines.slice(-3), this.errors])}`, { cause });
    }
  }

  /** The next line of this kind that `wanted` accepts. */
  line(kind, wanted = () => true) {
    return this.until(`such ${kind} line`, () => {
      while (this.#read < this.lines.length) {
        const line = this.lines[this.#read++];
        if (line.trace === kind && wanted(line)) return line;
      }
    });
  }

  screen = (name) => this.line("screen", (line) => line.screen === name);
  event = (kind) => this.line("event", (line) => line.kind === kind);
  input = (input) => this.line("input", (line) => line.seat === 0 && JSON.stringify(line.input) === JSON.stringify(input));
  last = (kind) => this.lines.findLast((line) => line.trace === kind);

  /** Waits until the page takes input, as it does not straight after a tap or a game. */
  ready = () => this.until("page that takes input", () => this.last("screen").ready);

  place(id) {
    const control = this.last("screen").controls.find((control) => control.id === id);
    if (!control) throw new Error(`no ${id} on ${JSON.stringify(this.last("screen"))}`);
    return { x: control.x + control.width / 2, y: control.y + control.height / 2 };
  }

  async click(id) {
    await this.ready();
    const { x, y } = this.place(id);
    return this.page.mouse.click(x, y);
  }
}
