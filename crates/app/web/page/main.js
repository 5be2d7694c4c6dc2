// Loads the game, and is the page's half of crates/app/src/platform/web.rs. index.html has
// chosen the BUILD, and asked for its WASM.

import { followAddress, showPlace } from "./address.js";
import { fetchDesigns } from "./designs.js";
import { download, showQuestion, takeDrops } from "./forms.js";
import { followKeyboard } from "./keyboard.js";
import { keepOffline, openInNewerRelease, takeHandedOn } from "./releases.js";
import { followKeeping, isInForeignFrame, onLeaving, readSave, saveKeys, writeSave } from "./saves.js";
import { fillScreen, followScreen, keepAwake } from "./screen.js";
import { isSounding, sendCue, startSound } from "./sound.js";

const query = new URLSearchParams(location.search);
const canvas = document.getElementById("game");
const NAME = document.body.dataset.name;
const STOPPED = `${NAME} has stopped. Your game was saved a moment ago.`;

if (BUILD === "designer") {
  // If this build cannot be had, trying again leads back to the players'.
  const players = new URLSearchParams(query);
  players.delete("inspector");
  document.getElementById("retry").onclick = () => location.replace(`?${players}${location.hash}`);
}

let send;
let designs;
let program;

const deeds = {
  state(state) {
    const { title, full_screen, playing, question, unsaved } = state;
    const cover = document.getElementById("cover");
    if (!cover.hidden && document.getElementById("retry").hidden) {
      // By the frame after next, the first has been drawn.
      requestAnimationFrame(() => requestAnimationFrame(begin));
    }
    document.title = title && title !== NAME ? `${title} · ${NAME}` : NAME;
    showPlace(state);
    fillScreen(full_screen);
    keepAwake(playing);
    showQuestion(question, send);
    window.onbeforeunload = unsaved ? (event) => event.preventDefault() : null;
  },
  crashed(cause) {
    console.error(cause);
    showFailure(STOPPED);
  },
  load_inspector() {
    query.set("inspector", "");
    location.replace(`?${query}${location.hash}`);
  },
  open_in_newer_release: openInNewerRelease,
  download,
};

globalThis.fairstepPage = {
  canvas: () => canvas,
  isSounding,
  sendCue,
  onLeaving,
  readSave,
  saveKeys,
  writeSave,
  now: Date.now,
  utcOffset: () => -60 * new Date().getTimezoneOffset(),
  stageWidth: () => canvas.parentElement.clientWidth,
  stageHeight: () => canvas.parentElement.clientHeight,
  trace: (line) => console.log(line),
  launch: () =>
    JSON.stringify({
      seed: query.get("seed"),
      trace: query.has("trace") ? "console" : null,
      bot: query.has("bot"),
      game: query.has("bot") ? location.hash.slice(1) || null : null,
      inspect: query.has("inspector"),
      // A frame's own address may change at the next upload.
      address: isInForeignFrame() ? null : location.origin + location.pathname,
      designs,
    }),
  listen(hear) {
    // Never from within a call that the game is making.
    send = (message) => queueMicrotask(() => hear(JSON.stringify(message)));
    followScreen(send);
    followAddress(send);
    followKeeping(send);
    followKeyboard(send);
    takeDrops(send);
    takeHandedOn(send);
  },
  tell(message) {
    for (const [kind, value] of Object.entries(JSON.parse(message))) deeds[kind](value);
  },
};

function begin() {
  const cover = document.getElementById("cover");
  if (cover.hidden || !document.getElementById("retry").hidden) return;
  cover.hidden = true;
  if (!document.getElementById("sheet").open) canvas.focus();
  startSound(program);
  // A new worker keeps the designer's files as they pass through it.
  keepOffline(fetchDesigns);
}

/** The game's WebAssembly, counted into the progress bar as it is compiled. */
async function compile() {
  const progress = document.getElementById("progress");
  progress.max = document.body.dataset[`${BUILD}Bytes`];
  const response = await WASM;
  if (!response.ok) throw new Error(response.statusText);
  const counter = new TransformStream({
    transform(chunk, onward) {
      progress.value += chunk.length;
      onward.enqueue(chunk);
    },
  });
  // Not every host knows WebAssembly's type.
  const headers = { "Content-Type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(counter), { headers }));
}

const probe = document.createElement("canvas").getContext("webgl2");
probe?.getExtension("WEBGL_lose_context")?.loseContext();
if (!probe) {
  showFailure(`${NAME} needs WebGL 2, which this browser lacks or has turned off.`);
} else {
  const [{ default: start }, module, fetched] = await Promise.all([import(`./${BUILD}.js`), compile(), fetchDesigns()]);
  [designs, program] = [fetched, module];
  canvas.addEventListener("webglcontextlost", () => showFailure(`The browser took the graphics away. ${STOPPED}`));
  await start({ module_or_path: module }).catch(deeds.crashed);
}
