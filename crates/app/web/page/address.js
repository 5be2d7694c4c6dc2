// The address says where the player is, and the history has an entry for each page, so that the
// browser's Back goes back by one.

const place = () => location.hash.slice(1);
const addressOf = (place) => location.pathname + location.search + (place ? `#${place}` : "");

/** The depth of the history's entry: 0 for the menu. */
let depth = history.state?.depth ?? 0;
/** How many moves the game has been told of, and its state since it made them. */
let moves = 0;
let wanted = null;
/** Whether the history is on its way back to follow the game. */
let following = false;
/** What the player arrived by. A replay's link stays in the address while it is watched. */
let link = null;

export function followAddress(send) {
  const move = (message) => {
    [moves, wanted] = [moves + 1, null];
    send(message);
  };
  const arrive = () => {
    link = place();
    history.replaceState({ depth }, "");
    move({ go: link || null });
  };
  addEventListener("popstate", () => {
    const before = depth;
    // An address that was typed or clicked is a new entry.
    depth = history.state?.depth ?? before + 1;
    if (following) {
      following = false;
      follow();
    } else if (depth < before) move({ back_to: depth });
    else arrive();
  });
  arrive();
}

/** Has the history follow the game's `state`. */
export function showPlace(state) {
  if (state.moves !== moves) return;
  wanted = state;
  if (!state.watching) link = null;
  follow();
}

function follow() {
  if (following || !wanted) return;
  if (depth > wanted.depth) {
    following = true;
    return history.go(wanted.depth - depth);
  }
  const address = addressOf(link ?? wanted.place);
  if (depth === 0) history.replaceState({ depth }, "", addressOf(null));
  while (depth < wanted.depth) history.pushState({ depth: ++depth }, "", address);
  history.replaceState({ depth }, "", address);
}
