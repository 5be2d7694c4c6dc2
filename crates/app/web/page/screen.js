// The size and shape of the screen, and keeping the browser's own gestures off the game.

/** Phones fail on a canvas with a longer side than this. */
const MOST_PIXELS = 4096;
const stage = document.getElementById("stage");
const canvas = document.getElementById("game");
let wantsFull = false;

// Where a pixel ratio is emulated, as in a browser's phone preview, this reports the wrong size.
// Without it, the game's window library multiplies by the ratio, as it does in Safari.
delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

/** Past the limit, the game is laid out smaller and stretched to fit. */
function fit() {
  const stretch = Math.max(1, (Math.max(innerWidth, innerHeight) * devicePixelRatio) / (MOST_PIXELS - 2));
  stage.style.width = stage.style.height = `${100 / stretch}%`;
  stage.style.transform = stretch > 1 ? `scale(${stretch})` : "";
  const safe = getComputedStyle(document.getElementById("safe"));
  return ["Left", "Top", "Right", "Bottom"].map((side) => parseFloat(safe[`padding${side}`]) / stretch);
}
fit();

export function followScreen(send) {
  const matches = (query) => matchMedia(query).matches;
  const [touch, calm] = [matches("(pointer: coarse)"), matches("(prefers-reduced-motion)")];
  send({ has_touch: touch });
  send({ abilities: { calm, full_screen: Boolean(document.fullscreenEnabled), windows: navigator.platform.startsWith("Win") } });

  const resize = () => send({ insets: fit() });
  addEventListener("resize", resize);
  new ResizeObserver(resize).observe(document.getElementById("safe"), { box: "border-box" });
  resize();

  const report = () => send({ full_screen: Boolean(document.fullscreenElement) });
  document.addEventListener("fullscreenchange", report);
  document.addEventListener("fullscreenerror", report);
  report();
}

export function fillScreen(full) {
  if (full === wantsFull) return;
  wantsFull = full;
  // A refusal comes back as a fullscreenerror.
  if (full && !document.fullscreenElement) document.documentElement.requestFullscreen?.().catch(() => {});
  if (!full && document.fullscreenElement) document.exitFullscreen();
}

/** The lock that keeps the screen awake, while the game wants one. */
let lock = null;

/** A browser does not count a pad, or a replay, as activity. */
export function keepAwake(wanted) {
  if (wanted) return void (lock ??= navigator.wakeLock?.request().catch(() => {}));
  lock?.then((held) => held?.release());
  lock = null;
}

// The browser takes the lock from a hidden tab.
document.addEventListener("visibilitychange", () => {
  if (!lock || document.hidden) return;
  lock = null;
  keepAwake(true);
});

// The browser keeps its shortcuts, and the game gets the plain keys.
canvas.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey || event.altKey || ["F5", "F12"].includes(event.code))) event.preventDefault();
});
for (const gesture of ["contextmenu", "wheel", "touchstart", "gesturestart"]) {
  canvas.addEventListener(gesture, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
canvas.addEventListener("pointerdown", () => canvas.focus());
