// Keeping a release for playing offline, and fetching a newer one for a replay that needs it.

const workers = navigator.serviceWorker;

/** Calls `onChange` whenever a new worker has taken over. */
export function keepOffline(onChange) {
  // Playing needs no worker, so a browser that refuses one only loses playing offline.
  workers?.register("worker.js").catch(() => {});
  workers?.addEventListener("controllerchange", onChange);
}

/** Whether a reload would now bring a newer release than this page's, once that has been fetched. */
async function hasNewerRelease() {
  if (!workers?.controller) {
    const page = await (await fetch(location.pathname, { cache: "reload" })).text();
    return page.includes("data-release=") && !page.includes(`"${document.body.dataset.release}"`);
  }
  const registration = await (await workers.ready).update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  // A worker keeps only its own release.
  return !(await caches.match(import.meta.url));
}

/** Opens the replay in `text` with a newer release, if the site has one. */
export async function openInNewerRelease(text) {
  if (!(await hasNewerRelease().catch(() => false))) return;
  sessionStorage.setItem(HANDED_ON, text);
  location.reload();
}

const HANDED_ON = `replay for ${location.pathname}`;

/** Gives the game the replay that an older release could not open. */
export function takeHandedOn(send) {
  try {
    const dropped = sessionStorage.getItem(HANDED_ON);
    sessionStorage.removeItem(HANDED_ON);
    if (dropped) send({ dropped });
  } catch {
    // With storage forbidden there are no workers either, and so no stale release.
  }
}
