"""Someone at a browser, who sees only what the page shows."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.kit.chromium import HURRY, SPEED

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
SIZES = {"phone": (360, 640), "sideways": (844, 390), "tablet": (820, 1180), "desktop": (1440, 900)}

# With no graphics card, painting is most of a test's time. An unpainted page is still laid out, and
# still takes real taps.
UNPAINTED = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.opacity = 0;
})"""

# A hurried game plays hundreds of sounds a second, and fewer samples are less to mix.
LOW_FIDELITY = """if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor() { super({ sampleRate: 8000 }) }
  };
}"""

# While a script plays and nobody looks, the box need not even be laid out.
HASTE = """(hasty) => {
  window.hasty = hasty;
  document.querySelector(".stage").style.contentVisibility = hasty ? "hidden" : "";
}"""

GO_TO = """(path) => {
  document.getElementById("sheet").replaceChildren();
  document.getElementById("table").setAttribute("aria-busy", "true");
  history.pushState(null, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}"""

LOOK = Path(__file__).with_name("look.js").read_text(encoding="utf-8")

# One call, since a match is hundreds of steps, and each call passes through four processes.
CLICK_AND_LOOK = f"""async (target) => {{
  document.querySelector(target).click();
  await scheduler.postTask(() => {{}}, {{ priority: "background" }});
  const seen = {LOOK}
  return seen;
}}"""

expect.set_options(timeout=15_000)


def round_begins(number):
    return lambda seen: seen["round"] == number and seen["main"].startswith("Roll")


class Player:
    def __init__(
        self,
        browser,
        url,
        size="phone",
        keyboard=False,
        hurry=True,
        painted=False,
        remembers=None,
        **options,
    ):
        """`remembers` is what the browser's storage holds at first, such as a setting.

        A `url` that ends in a slash is that of a site of plain files.
        """
        width, height = SIZES.get(size, size)
        self.url, self.keyboard, self.site = url, keyboard, url.endswith("/")
        self.touch = not keyboard and size != "desktop"
        if remembers:
            stored = [{"name": "shutbox", "value": json.dumps(remembers)}]
            options["storage_state"] = {"origins": [{"origin": url, "localStorage": stored}]}
        self.context = browser.new_context(
            base_url=url,
            viewport={"width": width, "height": height},
            has_touch=self.touch,
            **{"service_workers": "block"} | options,
        )
        if hurry:
            self.context.add_init_script(HURRY + LOW_FIDELITY)
        if not painted:
            self.context.add_init_script(UNPAINTED)
        self.errors, self.excused, self.requests = [], [], []
        self.context.on("console", lambda m: m.type == "error" and self.errors.append(m.text))
        self.context.on("weberror", lambda error: self.errors.append(str(error.error)))
        self.context.on("request", lambda request: self.requests.append(request))
        self.page = self.context.new_page()
        if hurry:
            devtools = self.context.new_cdp_session(self.page)
            devtools.send("Animation.setPlaybackRate", {"playbackRate": SPEED})
        self.main, self.status = self.page.locator("#main"), self.page.locator("#status")

    def open(self, path="/"):
        self.page.goto(f"./#{path}" if self.site else path)
        return self

    def visit(self, path):
        """Goes to any screen, without loading the page again, and waits until it is drawn."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(GO_TO, f"#{path}" if self.site else path)
        else:
            self.open(path)
        drawn = "#sheet :is(.card, .slate, .door), #table[aria-busy=false] #main"
        expect(self.page.locator(drawn).locator("visible=true").first).to_be_visible()
        return self

    def stop_the_clock(self):
        """From the next page on, no pause ends until `let_pass`. Needs `hurry=False`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)
        return self

    def let_pass(self, milliseconds):
        self.page.clock.run_for(milliseconds)

    def resume(self):
        """As when a phone is unlocked."""
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def excuse(self, *causes):
        """The browser itself logs each request that fails."""
        self.excused += causes

    def unexcused_errors(self):
        return [error for error in self.errors if not any(each in error for each in self.excused)]

    def look(self):
        """Waits until there is something to do."""
        return self.page.evaluate(LOOK)

    def press(self, target):
        target.tap() if self.touch else target.click()

    def press_at_once(self, target):
        """For what `look` has just found ready."""
        target.tap(force=True) if self.touch else target.click(force=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def follow(self, name):
        self.press(self.page.get_by_role("link", name=name).first)

    def choose_match(self, level, box=None):
        """From the box. Without `box`, it is the level's own."""
        self.follow("Play")
        self.page.get_by_role("radio", name=level).check()
        self.follow(box or ("Twelve" if level == "Hard" else "Nine"))

    def unfold(self, summary):
        self.page.locator("details:not([open]) > summary", has_text=summary).click()
        return self

    def heading(self, name):
        expect(self.page.get_by_role("heading", name=name, exact=True)).to_be_visible()

    def tile(self, number):
        return self.page.locator(".tile").nth(number - 1)

    def tiles(self, selector):
        return [int(text) for text in self.page.locator(f".tile{selector}").all_text_contents()]

    def pick(self, number):
        self.look()
        self._pick(number)

    def _pick(self, number):
        if not self.keyboard:
            self.press_at_once(self.tile(number))
        elif number <= 10:
            self.page.keyboard.press(str(number % 10))
        else:
            for _ in range(24):
                self.page.keyboard.press("ArrowLeft")
                if self.look()["focus"] == str(number):
                    break
            self.page.keyboard.press("Space")

    def go_on(self):
        self.look()
        self._press_main()

    def _press_main(self):
        self.page.keyboard.press("Enter") if self.keyboard else self.press_at_once(self.main)

    def play(self, until="Play again", choose=max, each_step=None, by_hand=False):
        """Follows any hint, and otherwise picks glowing tiles, until the main button reads so.

        Real taps and keys are slow, so unless `by_hand` a script clicks instead.
        """
        self.page.evaluate(HASTE, not (each_step or by_hand))
        seen = self.look()
        for _ in range(500):
            if each_step:
                each_step(seen)
            if until(seen) if callable(until) else seen["main"] == until:
                self.page.evaluate(HASTE, False)
                return seen
            tile = None if seen["live"] else choose(seen["hinted"] or seen["glowing"])
            if by_hand:
                self._pick(tile) if tile else self._press_main()
                seen = self.look()
            else:
                target = f"[data-tile='{tile}']" if tile else "#main"
                seen = self.page.evaluate(CLICK_AND_LOOK, target)
        raise AssertionError("The game never got there.")

    def game(self):
        """The server's word on the game whose address the page is at."""
        game_id = self.page.url.split("/games/")[1].split("/")[0]
        return self.context.request.get(f"/api/games/{game_id}").json()

    def heard(self):
        return " ".join(self.page.locator("#announcer p").all_text_contents())

    def at_rest(self):
        self.page.evaluate(
            """() => Promise.allSettled(document.getAnimations()
                .filter((a) => a.effect.getComputedTiming().endTime < Infinity)
                .map((a) => a.finished))"""
        )

    def overflow(self):
        """How far the page scrolls, across and down."""
        return self.page.evaluate(
            """() => { const e = document.documentElement;
                       return [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight] }"""
        )

    def check_screen(self):
        """No axe violation, and no sideways scrolling."""
        self.at_rest()
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        violations = self.page.evaluate(
            """async () => {
              const { style } = document.documentElement, { opacity } = style;
              style.opacity = 1;  // or nothing would have a contrast to check
              const { violations } = await axe.run({
                rules: {"target-size": {enabled: true}}, resultTypes: ["violations"],
                selectors: false, preload: false, iframes: false,
              });
              style.opacity = opacity;
              return violations.map((v) => `${v.id}: ${v.nodes.map((n) => n.html).join(" ")}`);
            }"""
        )
        assert violations == []
        assert self.overflow()[0] == 0


def throw(player, tap=None):
    with player.page.expect_response("**/actions*") as answer:
        (tap or player.main.tap)()
    answer.value.finished()
    player.let_pass(120)
    expect(player.page.locator("#dice.held")).to_have_count(0)
    player.let_pass(440)
