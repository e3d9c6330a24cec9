"""The page's files. Their address holds a fingerprint of them all, so a browser may keep them."""

import hashlib
import json
import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from shutbox.play.offered import offered
from shutbox.server.joining import joined

WEB = Path(__file__).parents[1] / "web"
FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}

# Each set is sent as one file, since nothing is drawn until the last of it has come.
STYLES = {
    "box": ("base", "layout", "box", "rack", "dice", "slate", "verdict", "frame"),
    "sheets": (
        "sheets",
        "forms",
        "figures",
        "board",
        "throw-grid",
        "adviser",
        "review",
        "lab",
        "table",
        "race",
        "setup",
        "lobby",
        "tv",
        "lesson",
        "puzzles",
        "teachers",
        "paper",
    ),
}


class Files(StaticFiles):
    def __init__(self, made: dict[str, str]) -> None:
        super().__init__(directory=WEB)
        self._made = made

    async def get_response(self, path: str, scope: Scope) -> Response:
        text = self._made.get(Path(path).as_posix())
        if text is None or scope["method"] not in ("GET", "HEAD"):
            return await super().get_response(path, scope)
        return Response(text, headers=FOR_GOOD, media_type=mimetypes.guess_type(path)[0])

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(FOR_GOOD)
        for needless in ("ETag", "Last-Modified", "Accept-Ranges"):
            del response.headers[needless]
        return response


def fingerprint() -> str:
    digest = hashlib.sha256(json.dumps([version("shutbox"), _made()]).encode())
    for file in sorted(WEB.rglob("*.*")):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def install(app: FastAPI, address: str) -> None:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    app.mount(address, Files(_made()))


def _made() -> dict[str, str]:
    """By path, the files that are put together rather than read from the disk."""
    styles = {
        f"{name}.css": "".join(read(f"css/{part}.css") for part in parts)
        for name, parts in STYLES.items()
    }
    return {**styles, **joined("js/main.js", read), "settings.json": json.dumps(offered())}


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
