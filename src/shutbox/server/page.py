"""Serves the page: one HTML shell for every screen, and its files."""

import hashlib
import html
import json
import mimetypes
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from shutbox.engine.formats.match import PLAYER, Level
from shutbox.play.dealer import deal
from shutbox.play.setup import MATCH_NAMES, Setup
from shutbox.server.context import public_origin
from shutbox.server.views import game_view
from shutbox.service.sight import Sight
from shutbox.store.games import Listing

WEB = Path(__file__).parents[1] / "web"
FOR_GOOD = "max-age=31536000, immutable"
# Each set is sent as one file, since nothing is drawn until the last of it has come.
STYLES = {
    "box": ("base", "layout", "box", "rack", "dice", "slate", "verdict", "frame"),
    "sheets": ("sheets", "forms", "figures"),
    "table": ("table",),
}


class Assets(StaticFiles):
    """Their address changes with their contents, so a browser may keep them for good."""

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers["Cache-Control"] = FOR_GOOD
        for needless in ("ETag", "Last-Modified", "Accept-Ranges"):
            del response.headers[needless]
        return response


def install(app: FastAPI) -> None:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    assets = f"/static/{_fingerprint()}"
    screens: dict[str, str] = json.loads(_read("screens.json"))
    links: dict[str, str] = json.loads(_read("locales/en/links.json"))
    shell = _shell(assets, screens)
    for name, parts in STYLES.items():
        app.router.add_route(f"{assets}/{name}.css", _stylesheet(parts), include_in_schema=False)
    app.mount(assets, Assets(directory=WEB))

    async def page(request: Request) -> Response:
        path = request.scope["path"]
        screen = next((name for shape, name in screens.items() if re.fullmatch(shape, path)), None)
        # What a chat app shows for the link.
        subject = next(
            (name for name in ("daily", "challenge") if path.startswith(f"/{name}")), "game"
        )
        slots = {
            "screen": screen or "lost",
            "origin": public_origin(request),
            "link-title": links[f"{subject}.title"],
            "link-text": links[f"{subject}.text"],
        }
        body = _fill(shell, {slot: html.escape(text) for slot, text in slots.items()})
        return Response(body, 200 if screen else 404, {"Cache-Control": "no-cache"}, "text/html")

    no_route = app.router.default

    async def fallback(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "http" or re.match(r"/(api|static)(/|$)", scope["path"]):
            return await no_route(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        return await (await page(Request(scope)))(scope, receive, send)

    app.router.default = fallback


def _stylesheet(parts: tuple[str, ...]) -> Callable[[Request], Response]:
    styles = "".join(_read(f"css/{part}.css") for part in parts)
    return lambda _: Response(styles, headers={"Cache-Control": FOR_GOOD}, media_type="text/css")


def _shell(assets: str, screens: dict[str, str]) -> str:
    """The first screen, with its words and its box already in place."""
    strings = json.loads(_read("locales/en/box.json"))
    boot = {
        "strings": strings,
        "screens": screens,
        "matches": {level: _unplayed(level) for level in get_args(Level)},
    }
    # Named up front, the first screen's modules load side by side and not one after another.
    modules = sorted([*WEB.glob("js/*.js"), *WEB.glob("js/views/*.js")])
    preloads = (f"{assets}/{module.relative_to(WEB).as_posix()}" for module in modules)
    return _fill(
        _read("index.html"),
        {key: html.escape(text) for key, text in strings.items() if isinstance(text, str)}
        | {
            "assets": assets,
            "boot": json.dumps(boot, separators=(",", ":")).replace("<", "\\u003c"),
            "preloads": "\n".join(f'<link rel="modulepreload" href="{url}">' for url in preloads),
        },
    )


def _unplayed(level: Level) -> dict[str, Any]:
    """A match to look at before there is one to play: it has no id and no dice."""
    sight = Sight(
        "", deal(Setup.match(level), seed=b""), Listing({PLAYER: "you"}, MATCH_NAMES), "you", now=0
    )
    return {**game_view(sight), "commitment": ""}


def _fill(template: str, values: dict[str, str]) -> str:
    return re.sub(r"\[\[([\w.-]+)\]\]", lambda slot: values.get(slot[1], slot[0]), template)


def _fingerprint() -> str:
    digest = hashlib.sha256()
    for file in sorted(WEB.rglob("*.*")):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
