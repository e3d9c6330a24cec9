"""Sends a build's files, which a browser may keep for good."""

import gzip
import mimetypes
from functools import lru_cache

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from shutbox.server.pages.assets import Build

FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}
WORTH_COMPRESSING = 500  # bytes

# Python's own list, since the Windows registry may not call a script a script.
_TYPES = mimetypes.MimeTypes()


class StaticFiles:
    def __init__(self, build: Build) -> None:
        packs = {f"pack-{each}.json": build.pack([each]) for each in build.languages}
        self._files = {
            f"/{build.folder}/{path}": content for path, content in (build.files | packs).items()
        }

    def answer(self, request: Request) -> Response:
        path = request.scope["path"]
        if (content := self._files.get(path)) is None:
            raise HTTPException(404)
        kind = "text/javascript" if path.endswith(".js") else _TYPES.guess_type(path)[0]
        worth_it = len(content) >= WORTH_COMPRESSING and not path.endswith((".png", ".jpg"))
        if not (worth_it and "gzip" in request.headers.get("accept-encoding", "")):
            return Response(content, headers=FOR_GOOD, media_type=kind)
        headers = FOR_GOOD | {"Content-Encoding": "gzip", "Vary": "Accept-Encoding"}
        return Response(_compressed(content), headers=headers, media_type=kind)


@lru_cache(maxsize=512)
def _compressed(content: bytes) -> bytes:
    """Once only, or a whole class fetching its packs would hold up everyone else."""
    return gzip.compress(content)
