"""The page's files. Their address holds a fingerprint of them all, so a browser may keep them."""

import hashlib
import mimetypes
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from fastapi import FastAPI, Request, Response
from starlette.staticfiles import StaticFiles

WEB = Path(__file__).parents[1] / "web"
FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}

# Each set is sent as one file, since nothing is drawn until the last of it has come.
STYLES = {
    "box": ("base", "layout", "box", "rack", "dice", "slate", "verdict", "frame"),
    "sheets": ("sheets", "forms", "figures"),
    "table": ("table",),
    "lesson": ("lesson",),
}


class Files(StaticFiles):
    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(FOR_GOOD)
        for needless in ("ETag", "Last-Modified", "Accept-Ranges"):
            del response.headers[needless]
        return response


def fingerprint() -> str:
    digest = hashlib.sha256(version("shutbox").encode())
    for file in sorted(WEB.rglob("*.*")):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:10]


def install(app: FastAPI, address: str) -> None:
    mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise
    for name, parts in STYLES.items():
        app.router.add_route(f"{address}/{name}.css", _stylesheet(parts), include_in_schema=False)
    app.mount(address, Files(directory=WEB))


def first_modules(address: str) -> list[str]:
    modules = sorted([*WEB.glob("js/*.js"), *WEB.glob("js/views/*.js")])
    return [f"{address}/{module.relative_to(WEB).as_posix()}" for module in modules]


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _stylesheet(parts: tuple[str, ...]) -> Callable[[Request], Response]:
    styles = "".join(read(f"css/{part}.css") for part in parts)
    return lambda _: Response(styles, headers=FOR_GOOD, media_type="text/css")
