// The address says which game is open, and Back returns to the menu.

const place = () => location.hash.slice(1);
const menu = () => location.pathname + location.search;
let shown = null;
let asked = false;

export function followAddress(send) {
  const follow = () => {
    if (place() && !history.state?.overMenu) {
      // Arriving by a link: put the menu behind it.
      const hash = location.hash;
      history.replaceState(null, "", menu());
      history.pushState({ overMenu: true }, "", hash);
    }
    asked = true;
    send({ go: place() || null });
  };
  addEventListener("hashchange", follow);
  follow();
}

/** Follows the game to the menu, or to the game with this id. */
export function showPlace(game, watching) {
  if (!game && place() && (shown || asked)) history.back();
  if (game && !place()) history.pushState({ overMenu: true }, "", `#${game}`);
  // A replay's link stays in the address for as long as it is watched.
  else if (game && !watching) history.replaceState({ overMenu: true }, "", `#${game}`);
  [shown, asked] = [game, false];
}
