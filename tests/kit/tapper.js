// Plays an English page, highest tiles first, tapping the moment that a tap is needed and never
// otherwise, until the status line matches. Gives the taps and the seconds that it took.
async ({ quick, until }) => {
  const one = (selector) => document.querySelector(selector);
  const [began, PATIENCE] = [performance.now(), 300_000];

  function needed() {
    if (!one("#table[aria-busy=false]")) return null;
    const main = !one("#tray.skippable") && one("#main[aria-disabled=false]");
    const playsItself = quick && !/one die|roll once|to roll/.test(one("#status").textContent);
    if (main) return playsItself ? null : main;
    return [...document.querySelectorAll(".glow:not(.picked)")].at(-1);
  }

  let taps = 0;
  while (!new RegExp(until).test(one("#status").textContent)) {
    if (performance.now() - began > PATIENCE) throw new Error(one("#status").textContent);
    const target = needed();
    target?.click();
    if (target) taps++;
    await new Promise((wake) => setTimeout(wake, 10));
  }
  return { taps, seconds: (performance.now() - began) / 1000 };
};
