/** A page that is read needs no script. This only joins it up with the game around it. */

const { dataset } = /** @type {HTMLElement} */ (document.currentScript);
const { pathname } = location;

// Reloaded in the middle of a visit, it stands in a step of the history that the game made.
if (history.state?.home) document.querySelector("a.back")?.setAttribute("href", history.state.home);
addEventListener("popstate", () => location.pathname === pathname || location.reload());

addEventListener("load", () =>
  navigator.serviceWorker?.register(`${dataset.worker}`).catch(() => {}),
);

export {};
