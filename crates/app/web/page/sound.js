// A browser starts sound only at a gesture, and a hidden tab should make none.

const contexts = [];

// The game makes its own context, and this is how the page comes to know of it.
if (globalThis.AudioContext) {
  globalThis.AudioContext = class extends AudioContext {
    constructor(...options) {
      super(...options);
      contexts.push(this);
    }
  };
}

function follow() {
  for (const context of contexts) {
    if (document.hidden) context.suspend();
    else if (context.state !== "running") context.resume();
  }
}

for (const kind of ["keydown", "pointerdown", "pointerup", "touchend", "gamepadconnected", "visibilitychange"]) {
  addEventListener(kind, follow, { capture: true });
}
