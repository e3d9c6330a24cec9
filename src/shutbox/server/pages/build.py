"""The page as web/build.js built it. Its folder is named by a fingerprint of all that is in it."""

import hashlib
import json
import re
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from shutbox.play.offered import offered
from shutbox.server.config import CannotServeError
from shutbox.server.pages import articles
from shutbox.server.pages.templating import TEMPLATES, Words

STATIC = Path(__file__).parents[2] / "static"
MANIFEST_ADDRESS = "static/build.json"


class Build:
    def __init__(self, static: Path) -> None:
        self.manifest: dict[str, Any] = json.loads((static / "build.json").read_bytes())
        self.worker = (static / "worker.js").read_bytes()
        self.preflight = (static / "preflight.js").read_text(encoding="utf-8").strip()
        self.words: dict[str, dict[str, Any]] = {
            language: json.loads((static / f"words/{language}.json").read_bytes())
            for language in self.manifest["languages"]
        }
        self.files = {
            path: (static / "files" / path).read_bytes() for path in self.manifest["files"]
        }
        self.all_words = {
            code: Words(own["first"] | own["shell"] | json.loads(self.files[f"words/{code}.json"]))
            for code, own in self.words.items()
        }
        # The page names them in the address of the screen that shows them, as "/(rules|strategy)".
        self.articles: list[str] = [
            name
            for shape, (_, export, *_) in self.manifest["screens"].items()
            if export == "article"
            for name in re.findall(r"[\w-]+", shape)
        ]
        made_here = {"settings.json": offered()} | {
            f"articles/{code}{kind}.json": articles.for_the_game(self.articles, words, has_server)
            for code, words in self.all_words.items()
            for kind, has_server in {"": True, ".device": False}.items()
        }
        self.files |= {path: json.dumps(data).encode() for path, data in made_here.items()}
        self.compressed = {
            path: (static / "files" / path).read_bytes() for path in self.manifest["compressed"]
        }
        templates = b"".join(path.read_bytes() for path in sorted(TEMPLATES.rglob("*.html")))
        made_of = json.dumps([version("shutbox"), self.manifest["hash"], made_here]).encode()
        self.name = hashlib.sha256(made_of + templates).hexdigest()[:10]
        self.folder = f"static/{self.name}"

    def for_service_worker(self, page: str) -> dict[str, Any]:
        """What it is to keep. `page` is the address of one that holds every language."""
        return {
            "folder": self.folder,
            "page": page,
            "first": ["first-screen.css", self.manifest["main"]],
            "files": [
                path for path in self.files if path.endswith((".js", ".css", ".json", ".svg"))
            ],
        }

    def app_manifest(self, assets: str) -> dict[str, Any]:
        """The one that puts the game on a home screen, for use from outside the build's folder."""
        manifest: dict[str, Any] = json.loads(self.files["manifest.json"])
        icons = [icon | {"src": f"{assets}/{icon['src']}"} for icon in manifest["icons"]]
        return manifest | {"icons": icons}


def current_build() -> Build:
    """It is read once, unless a developer's watcher keeps building it anew."""
    build = _read(STATIC, 0)
    if build.manifest["watching"]:
        return _read(STATIC, (STATIC / "build.json").stat().st_mtime_ns)
    return build


@lru_cache(maxsize=2)
def _read(static: Path, _changed_at: int) -> Build:
    if not (static / "build.json").is_file():
        raise CannotServeError("The page has not been built. Run make page, or install again.")
    return Build(static)
