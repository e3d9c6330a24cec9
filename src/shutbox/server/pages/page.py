"""Serves the page: one HTML shell for every screen, in each language."""

import re
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, PlainTextResponse
from starlette.types import Receive, Scope, Send

from shutbox.server.context import context_of
from shutbox.server.pages import article_pages
from shutbox.server.pages.build import MANIFEST_ADDRESS, Build, current_build
from shutbox.server.pages.html_reply import ASK_AGAIN, html_reply
from shutbox.server.pages.languages import language_of, renew_choice
from shutbox.server.pages.listed import addresses_of, listed_paths
from shutbox.server.pages.shell import EMBEDDED, STRAY, shell
from shutbox.server.pages.static_files import static_file
from shutbox.server.pages.templating import JINJA

LONGEST_PATH = 200  # far more than any screen has, and it bounds the search for stray marks
OFFLINE_PAGE = "offline.html"
SUBJECTS = ("daily", "challenge", "puzzle", "teachers")  # which have titles of their own


def install(app: FastAPI) -> None:
    no_route = app.router.default

    async def fallback(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or re.match(r"/api(/|$)", scope["path"]):
            return await no_route(scope, receive, send)
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(405, headers={"Allow": "GET, HEAD"})
        return await _answer(Request(scope), current_build())(scope, receive, send)

    app.router.default = fallback


def _answer(request: Request, build: Build) -> Response:
    path, origin = request.scope["path"], context_of(request).origin(request)
    if path == f"/{MANIFEST_ADDRESS}":
        return JSONResponse(build.for_service_worker(OFFLINE_PAGE), headers=ASK_AGAIN)
    if re.match(r"/static(/|$)", path):
        return static_file(request, build)
    if path == "/worker.js":  # a worker looks after only what lies below its own address
        return Response(build.worker, headers=ASK_AGAIN, media_type="text/javascript")
    if path == f"/{OFFLINE_PAGE}":
        return html_reply(request, shell(build, origin=origin))
    if path == "/learn/manifest.json":
        # A lesson that is put on a home screen opens as that lesson, beside any installed game.
        start = f"/learn?{request.url.query}".rstrip("?")
        return JSONResponse(
            build.app_manifest(f"/{build.folder}") | {"id": start, "start_url": start}
        )
    if path == "/robots.txt":
        return PlainTextResponse(f"User-agent: *\nDisallow: /api/\nSitemap: {origin}/sitemap.xml\n")
    if path == "/sitemap.xml":
        pages = [addresses_of(each, build.words) for each in listed_paths(build.articles)]
        sitemap = JINJA.get_template("sitemap.xml").render(origin=origin, pages=pages)
        return Response(sitemap, media_type="application/xml")
    if EMBEDDED.fullmatch(path):
        return html_reply(request, shell(build, origin=origin, embedded=True))
    return _screen(request, build, _tidied(path), origin)


def _screen(request: Request, build: Build, address: str, origin: str) -> Response:
    """Any address may begin with a language, and is then in that language for everyone."""
    first = address[1:].partition("/")[0]
    prefix = f"/{first}" if first in build.words else ""
    path = address.removeprefix(prefix) or "/"
    language = prefix[1:] or language_of(request, build.words)
    screens = build.manifest["screens"].items()
    stage = next((each[2] for shape, each in screens if re.fullmatch(shape, path)), None)
    if path[1:] in build.articles:
        page = article_pages.served(build, path[1:], language, origin, prefix)
    else:
        page = shell(
            build,
            language,
            origin=origin,
            stage=stage or "lost",
            subject=next((each for each in SUBJECTS if path.startswith(f"/{each}")), "game"),
            listed=path if path in listed_paths(build.articles) else None,
            prefix=prefix,
        )
    response = html_reply(request, page, 200 if stage else 404)
    if stage:  # a browser's own request for an icon could cross with a new choice
        renew_choice(response, request, language, origin)
    return response


def _tidied(path: str) -> str:
    """An address as people paste it, read as the page's router reads it."""
    as_browsers_show_it = quote(path[:LONGEST_PATH], safe="/,;:!)]'*").lower()
    return re.sub(STRAY, "", as_browsers_show_it) or "/"
