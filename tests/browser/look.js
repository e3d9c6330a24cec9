// Waits until the player has something to do, and says what is to be seen.
(async () => {
  const page = document.documentElement;
  const all = (selector) => [...page.querySelectorAll(selector)];
  const tiles = (selector) => all(`.tile${selector}`).map((tile) => Number(tile.dataset.tile));
  const main = document.getElementById("main");
  const geometry = () => ({
    overflow: [page.scrollWidth - page.clientWidth, page.scrollHeight - page.clientHeight],
    layout: JSON.stringify(all(".tile, #tray, .controls").map((n) => n.getBoundingClientRect())),
  });
  for (const end = Date.now() + 20_000; Date.now() < end; ) {
    const drawn = page.querySelector("[data-screen=box] #table[aria-busy=false]");
    // Skipping is never needed, and its moment may be gone before the tap.
    const waits = page.querySelector("#tray.skippable");
    const live = !waits && main.getAttribute("aria-disabled") === "false";
    const glowing = tiles("[aria-disabled=false][aria-pressed=false]");
    if (drawn && (live || glowing.length)) {
      return {
        main: main.textContent,
        live,
        glowing,
        lifted: tiles("[aria-pressed=true]"),
        shut: tiles(".shut"),
        round: Number(/\d+$/.exec(document.getElementById("whose").textContent)),
        status: document.getElementById("status").textContent,
        hinted: tiles(".hinted[aria-pressed=false]:not(.covered)"),
        focus: document.activeElement.id || document.activeElement.textContent,
        lost: document.activeElement === document.body,
        ...(window.hasty ? {} : geometry()),
      };
    }
    await new Promise((wake) => setTimeout(wake, 15));
  }
  throw new Error(`Nothing to do: ${document.getElementById("status").textContent}`);
})();
