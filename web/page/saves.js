// Saves in the browser's storage. What it refuses is kept until the tab closes.

const PREFIX = "fairstep/";
const unwritten = new Map();
/** Why each of these could not be set aside. What is stored under them is never replaced. */
const guarded = new Map();

/** What `use` makes of the storage, or `otherwise` where even looking at it is forbidden. */
function withStorage(use, otherwise) {
  try {
    return use(localStorage);
  } catch (error) {
    return otherwise(error);
  }
}

export function readSave(key) {
  if (unwritten.has(key)) return unwritten.get(key);
  return withStorage((storage) => storage.getItem(PREFIX + key), () => null);
}

export function writeSave(key, text) {
  if (guarded.has(key)) {
    unwritten.set(key, text);
    return guarded.get(key);
  }
  const write = (storage) => {
    if (text === undefined) storage.removeItem(PREFIX + key);
    else storage.setItem(PREFIX + key, text);
    unwritten.delete(key);
  };
  return withStorage(write, (error) => {
    unwritten.set(key, text);
    return error.name === "QuotaExceededError" ? "the browser's storage is full" : "the browser forbids storage";
  });
}

export function renameSave(from, to) {
  const failure = writeSave(to, readSave(from));
  if (failure) guarded.set(from, failure);
  return writeSave(from);
}

export function saveKeys() {
  const stored = withStorage(Object.keys, () => []).filter((name) => name.startsWith(PREFIX));
  const keys = new Set([...stored.map((name) => name.slice(PREFIX.length)), ...unwritten.keys()]);
  return [...keys].filter((key) => readSave(key) != null);
}
