"""Sends a build's files, which a browser may keep for good."""

import mimetypes

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from shutbox.server.pages.build import Build

FOR_GOOD = {"Cache-Control": "max-age=31536000, immutable"}
ENDINGS = {"br": "br", "gzip": "gz"}  # by encoding, the best first

# Python's own list, since the Windows registry may not call a script a script.
_TYPES = mimetypes.MimeTypes()


def static_file(request: Request, build: Build) -> Response:
    path = request.scope["path"].removeprefix(f"/{build.folder}/")
    if path not in build.files:
        raise HTTPException(404)
    kind = "text/javascript" if path.endswith(".js") else _TYPES.guess_type(path)[0]
    for encoding, ending in ENDINGS.items():
        content = build.compressed.get(f"{path}.{ending}")
        if content and encoding in request.headers.get("accept-encoding", ""):
            headers = FOR_GOOD | {"Content-Encoding": encoding, "Vary": "Accept-Encoding"}
            return Response(content, headers=headers, media_type=kind)
    return Response(build.files[path], headers=FOR_GOOD, media_type=kind)
