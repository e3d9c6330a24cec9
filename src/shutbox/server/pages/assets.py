"""The page's files, as they are sent. Their folder is named by a fingerprint of them all."""

import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path

from shutbox.play.offered import offered
from shutbox.server.pages.bundling import joined, lightened, stubs

WEB = Path(__file__).parents[2] / "web"
FIRST_SCRIPT, DEVICE_SCRIPT = "js/first.js", "js/device.js"
SENT_AS_THEY_ARE = ("*.png", "*.jpg", "*.svg", "manifest.json", "locales/*/*.json")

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


@dataclass(frozen=True)
class Build:
    name: str
    files: dict[str, bytes]  # by their paths in its folder
    languages: list[str]

    @property
    def folder(self) -> str:
        return f"static/{self.name}"

    def pack(self, languages: Iterable[str]) -> bytes:
        """All that the first screen doesn't bring, for the service worker to fetch at one go."""
        wanted = ("js/", "sheets.css", "settings.json", *(f"locales/{each}/" for each in languages))
        texts = {
            path: content.decode()
            for path, content in self.files.items()
            if path.startswith(wanted) and path != FIRST_SCRIPT
        }
        return json.dumps(texts, ensure_ascii=False, separators=(",", ":")).encode()


def current_build() -> Build:
    return _build(WEB)


def read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


@cache
def _build(web: Path) -> Build:
    def found(pattern: str) -> list[str]:
        """Without what a system hides among them, such as a Mac's .DS_Store."""
        paths = (file.relative_to(web).as_posix() for file in web.glob(pattern))
        return sorted(path for path in paths if "/." not in f"/{path}")

    # The device's modules run only in its worker, as one file.
    modules = [path for path in found("js/*/*.js") if not path.startswith("js/device/")]
    made = {
        **{path: lightened(read(path)) for path in modules},
        **stubs("js/main.js", FIRST_SCRIPT, read),
        FIRST_SCRIPT: joined("js/main.js", read),
        DEVICE_SCRIPT: joined("js/device/worker.js", read),
        **{f"{name}.css": _styles(parts) for name, parts in STYLES.items()},
        "settings.json": json.dumps(offered()),
    }
    files = {path: (web / path).read_bytes() for each in SENT_AS_THEY_ARE for path in found(each)}
    files |= {path: text.encode() for path, text in made.items()}
    digest = hashlib.sha256(json.dumps([version("shutbox"), *files]).encode())
    for content in (*files.values(), read("index.html").encode(), read("screens.json").encode()):
        digest.update(content)
    languages = [path.split("/")[1] for path in found("locales/*/box.json")]
    return Build(digest.hexdigest()[:10], files, languages)


def _styles(parts: tuple[str, ...]) -> str:
    whole = "".join(read(f"css/{part}.css") for part in parts)
    return lightened(re.sub(r"(?s)/\*.*?\*/", "", whole))
