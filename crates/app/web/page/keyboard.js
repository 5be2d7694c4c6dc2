// What the browser can tell of the keyboard before a key is pressed.

/** Tells the game what each key types, now and whenever the player comes back. */
export function followKeyboard(send) {
  // Only Chromium tells, and not in another site's frame. The game learns from presses too.
  const ask = () => navigator.keyboard?.getLayoutMap().then((keys) => send({ layout: [...keys] }), () => {});
  addEventListener("focus", ask);
  ask();
}
