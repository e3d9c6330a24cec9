"""An article as a whole page, which needs no script."""

from collections.abc import Callable
from typing import Any

from shutbox.server.pages import articles
from shutbox.server.pages.build import Build
from shutbox.server.pages.templating import JINJA


def served(build: Build, name: str, language: str, origin: str, prefix: str) -> str:
    """`prefix` is the language in its address, as "/de", if it has one."""
    translations = {code: f"/{code}/{name}" for code in build.words}
    place = {"assets": f"/{build.folder}", "worker": "/worker.js", "translations": translations}
    listing = {"origin": origin, "prefix": prefix, "listed": f"/{name}"}
    return _page(build, name, language, lambda address: prefix + address, place | listing)


def exported(build: Build, name: str, language: str) -> str:
    """For `LANGUAGE/NAME/index.html` in a site of plain files."""

    def link(address: str) -> str:
        is_article = address[1:] in build.articles
        return f"..{address}/" if is_article else f"../../?language={language}#{address}"

    place = {
        "assets": f"../../{build.folder}",
        "worker": "../../worker.js?site",
        "translations": {code: f"../../{code}/{name}/" for code in build.words},
        "origin": None,
    }
    return _page(build, name, language, link, place)


def _page(
    build: Build, name: str, language: str, link: Callable[[str], str], place: dict[str, Any]
) -> str:
    words = build.all_words[language]
    return JINJA.get_template("article.html").render(
        place,
        build=build,
        language=language,
        t=words,
        link=link,
        title=words(f"{name}.page.title"),
        description=words(f"{name}.page.text"),
        heading=words(f"{name}.heading"),
        content=articles.content(name, words, bool(place["origin"]), link),
    )
