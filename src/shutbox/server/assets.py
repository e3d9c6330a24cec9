"""The page's files. Their address holds a fingerprint of them all, so a browser may keep them."""

import hashlib
import json
import mimetypes
import posixpath
import re
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

from shutbox.play.offered import offered

WEB = Path(__file__).parents[1] / "web"
FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}

# Each set is sent as one file, since nothing is drawn until the last of it has come.
STYLES = {
    "box": ("base", "layout", "box", "rack", "dice", "slate", "verdict", "frame"),
    "sheets": ("sheets", "forms", "figures", "table", "lesson"),
}


class Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(FOR_GOOD)
        for needless in ("ETag", "Last-Modified", "Accept-Ranges"):
            del response.headers[needless]
        return response


def fingerprint() -> str:
    digest = hashlib.sha256(json.dumps([version("shutbox"), offered()]).encode())
    for file in sorted(WEB.rglob("*.*")):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def install(app: FastAPI, address: str) -> None:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    for name, parts in STYLES.items():
        styles = "".join(read(f"css/{part}.css") for part in parts)
        app.router.add_route(f"{address}/{name}.css", _fixed(styles, "text/css"))
    settings = _fixed(json.dumps(offered()), "application/json")
    app.router.add_route(f"{address}/settings.json", settings)
    app.mount(address, Files(directory=WEB))


def first_modules() -> list[str]:
    """main.js, and all that it imports at once."""
    found = ["js/main.js"]
    for module in found:
        for path in re.findall(r'^(?:import|import .* from|} from) "(.+)";', read(module), re.M):
            imported = posixpath.normpath(f"{posixpath.dirname(module)}/{path}")
            if imported not in found:
                found.append(imported)
    return found


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _fixed(text: str, media_type: str) -> Callable[[Request], Response]:
    return lambda _: Response(text, headers=FOR_GOOD, media_type=media_type)
