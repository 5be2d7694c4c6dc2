// Saves in the browser's storage. What it refuses, the game keeps and tries again.

function withStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser forbids storage";
  }
}

export const readSave = (key) => withStorage((storage) => storage.getItem(key));

export function writeSave(key, text) {
  withStorage((storage) => (text === undefined ? storage.removeItem(key) : storage.setItem(key, text)));
  // Some browsers ask the player, so not before there is a result to keep.
  if (key.includes("/result-")) askToKeep?.();
}

export function saveKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** A tab may be closed, or thrown away while it is hidden, with no further frame. */
export function onLeaving(write) {
  addEventListener("pagehide", write);
  document.addEventListener("visibilitychange", () => document.hidden && write());
}

let askToKeep = null;

export function isInForeignFrame() {
  try {
    return top.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/** Tells the game what keeps the saves, now and whenever that changes. */
export function followKeeping(send) {
  if (isInForeignFrame()) {
    const keeping = "In another site's frame, the browser may drop your saves when you leave. Export them to be safe.";
    askToKeep = () => {
      askToKeep = null;
      send({ notice: keeping });
    };
    return send({ keeping });
  }
  const tell = (kept) =>
    send({
      keeping: kept
        ? "This browser keeps your saves until you clear its data."
        : "This browser may drop your saves if you stay away. Install the game, or export them.",
    });
  tell(false);
  navigator.storage?.persisted?.().then(tell, () => {});
  askToKeep = () => {
    askToKeep = null;
    navigator.storage?.persist?.().then(tell, () => {});
  };
}
