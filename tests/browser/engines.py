"""Firefox and WebKit, through Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
import sys
import warnings
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.keys import Keys
from starlette.datastructures import MutableHeaders
from starlette.responses import Response

from shutbox.server.pages.build import current_build
from tests.browser.device import CONTROLLED, fixed_seed
from tests.browser.player import LOOK, LOW_FIDELITY, SIZES, SPEED
from tests.kit import serving

os.environ["SE_OFFLINE"] = "true"  # or Selenium would download what it can't find

PATIENCE = 60  # seconds
NARROW = (500, 640)  # Firefox's window goes no narrower, and WebKit's only to 447
NO_BACKGROUND_NETWORKING = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # for whatever the others miss: the server has only a number
    "network.trr.mode": 5,
}

# Runs before the page's own scripts. It notes their errors, and hurries them as Player does.
PROBE = """{
  const probe = (window.probe = { errors: [], pauses: new Set(), inputs: 0 });
  const note = (error) => probe.errors.push(`${error}`);
  addEventListener("error", (e) => note(e.message ?? e.target.outerHTML), true);
  addEventListener("unhandledrejection", (e) => note(e.reason));
  addEventListener("securitypolicyviolation", (e) => note(e.violatedDirective));
  console.error = note;
  for (const type of ["click", "keyup"]) {
    addEventListener(type, (e) => { probe.inputs += e.isTrusted }, true);
  }
  if (!sessionStorage.installing) delete Navigator.prototype.serviceWorker;

  const [wait, cancel, animate] = [setTimeout, clearTimeout, Element.prototype.animate];
  window.setTimeout = (then, time) => {
    // The longest are for asking a lost server again, which goes on beside the play.
    if (time >= 4000) return wait(then, time > 4000 ? time : 200);
    const pause = wait(() => { probe.pauses.delete(pause); then() }, time / SPEED);
    probe.pauses.add(pause);
    return pause;
  };
  window.clearTimeout = (pause) => { probe.pauses.delete(pause); cancel(pause) };
  probe.until = async (ready) => {
    while (!ready()) await new Promise((wake) => wait(wake, 5));
  };

  Element.prototype.animate = function (...how) {
    return Object.assign(animate.apply(this, how), { playbackRate: SPEED });
  };
  probe.style = (rules) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`*, ::before, ::after { ${rules.join(" !important;")} !important }`);
    document.adoptedStyleSheets.push(sheet);
  };
  probe.style(["transition: none", "animation-duration: 0s", "animation-delay: 0s"]);
}""".replace("SPEED", str(SPEED))

# With no graphics card, painting these takes most of a match's time.
PLAIN = ["background-image: none", "box-shadow: none", "text-shadow: none", "filter: none"]


def with_probe(app):
    """Serves each page with the probe in it: WebKit's driver has no way to add a script."""
    probe = f"/{current_build().folder}/probe.js"  # where the service worker will keep it

    async def probed(scope, receive, send):
        if scope["type"] != "http":
            return await app(scope, receive, send)
        if scope["path"] == probe:
            return await Response(PROBE + LOW_FIDELITY, media_type="text/javascript")(
                scope, receive, send
            )
        asked = MutableHeaders(scope=scope)
        if scope["path"].startswith(("/api/", "/static/", "/worker.js")):
            return await app(scope, receive, send)
        del asked["accept-encoding"]

        async def send_probed(message):
            if "body" in message:
                tag = f'<script src="{probe}"></script>'.encode()
                message["body"] = message["body"].replace(b"<title>", tag + b"<title>", 1)
            else:
                del MutableHeaders(scope=message)["content-length"]
            await send(message)

        return await app(scope, receive, send_probed)

    return probed


class ProbedServer(serving.Server):
    def start(self):
        settings = serving.settings

        def probed_settings(make_app, config):
            return settings(lambda: with_probe(make_app()), config)

        with patch.object(serving, "settings", probed_settings):
            return super().start()


def program(*names):
    """On PATH, or where scripts/ensure puts geckodriver."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "geckodriver/bin"))])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in NO_BACKGROUND_NETWORKING.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def virtual_screen():
    """Xvfb picks a free display itself, and names it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1400x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(flat=False):
    """When `flat` it paints nothing in 3D: quicker for a plain page, but no true picture."""
    with virtual_screen() as display:  # its MiniBrowser has no headless mode
        env = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",  # quicker than an emulated graphics card
            "WEBKIT_DISABLE_COMPOSITING_MODE": str(int(flat)),
        }
        service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
        # Selenium warns of a deprecated call that it makes itself.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            driver = webdriver.WebKitGTK(service=service)
        with driver:
            yield driver


class EnginePlayer:
    """Player's counterpart, for the pages of a ProbedServer."""

    def __init__(self, driver, url, size=NARROW, keyboard=False, plain=False):
        self.driver, self.url, self.keyboard, self.plain = driver, url, keyboard, plain
        self.inputs = 0
        driver.set_script_timeout(PATIENCE)
        self.resize(size)

    def evaluate(self, expression):
        return self.driver.execute_script(f"return (async () => {expression})()")

    def resize(self, size):
        width, height = SIZES.get(size, size)
        across, down = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + across, height + down)
        self.evaluate(
            f"""{{ while (innerWidth !== {width} || innerHeight !== {height})
                     await new Promise(requestAnimationFrame) }}"""
        )

    def open(self, path="/"):
        self.driver.get(self.url + path)
        self.inputs = 0
        if self.plain:
            self.evaluate(f"[probe.style({PLAIN}), document.documentElement.style.opacity = 0]")
        return self

    def install(self):
        """With the service worker, which other pages go without."""
        self.evaluate("sessionStorage.installing = true")
        self.open().evaluate(CONTROLLED)
        self.open()  # through the worker, which so keeps the probe too

    def deal_on_the_device(self, seed):
        self.evaluate(fixed_seed(seed))

    def look(self):
        """Waits until the page has had the last input, and will do no more by itself."""
        return self.evaluate(
            f"""{{
              for (;;) {{
                await probe.until(() => probe.inputs >= {self.inputs} && !probe.pauses.size);
                const seen = await {LOOK}
                if (!probe.pauses.size && seen.main !== "Skip") return seen;
              }}
            }}"""
        )

    def tap(self, selector):
        """With a finger in Firefox. WebKit's driver takes one too, but makes a mouse of it."""
        actions = ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=0)
        target = self.driver.find_element("css selector", selector)
        actions.pointer_action.move_to(target).pointer_down().pointer_up()
        actions.perform()
        self.inputs += 1

    def type(self, key):
        webdriver.ActionChains(self.driver).send_keys(key).perform()
        self.inputs += 1

    def pick(self, number):
        self.type(str(number)) if self.keyboard else self.tap(f".tile:nth-of-type({number})")

    def go_on(self):
        self.type(Keys.ENTER) if self.keyboard else self.tap("#main")

    def texts(self, selector):
        return self.evaluate(
            f"[...document.querySelectorAll({selector!r})].map((node) => node.textContent)"
        )

    def tiles(self, selector):
        return [int(text) for text in self.texts(f".tile{selector}")]

    def play(self, until="Play again", each_step=lambda seen: None):
        """Picks the highest glowing tiles, until the main button reads so."""
        for _ in range(500):
            seen = self.look()
            each_step(seen)
            if until(seen) if callable(until) else seen["main"] == until:
                return
            self.go_on() if seen["live"] else self.pick(max(seen["glowing"]))
        raise AssertionError("The game never got there.")

    def game(self):
        """The server's word on the game whose address the page is at, once it has it."""
        game_id = self.driver.current_url.split("/games/")[1].split("/")[0]
        if game_id.startswith("device_"):
            sent_as = f"JSON.parse(localStorage['shutbox game {game_id}']).sentAs"
            game_id = self.evaluate(f"probe.until(() => {sent_as}).then(() => {sent_as})")
        return self.evaluate(f"(await fetch('/api/games/{game_id}')).json()")

    def at_rest(self):
        self.evaluate("Promise.allSettled(document.getAnimations().map((a) => a.finished))")

    def errors(self):
        return self.evaluate("probe.errors")

    def forget(self):
        """Leaves the browser as it was found: the next server may get the same port."""
        self.evaluate(
            """{ localStorage.clear();
                 sessionStorage.clear();
                 await (await navigator.serviceWorker?.getRegistration())?.unregister() }"""
        )
        self.driver.delete_all_cookies()
        self.driver.get("about:blank")
