"""The pages that are read. Each has one template, whether it stands alone or in the game."""

from collections.abc import Callable, Iterable
from typing import get_args

from shutbox.engine.levels import Level
from shutbox.play.offered import offered
from shutbox.server.pages.strategy_figures import strategy_figures
from shutbox.server.pages.templating import JINJA, Words


def content(name: str, words: Words, has_server: bool, link: Callable[[str], str] = str) -> str:
    """As HTML. `link` writes a screen's address as this page must link to it."""
    return JINJA.get_template(f"articles/{name}.html").render(
        t=words,
        link=link,
        has_server=has_server,
        levels=get_args(Level),
        offered=offered(),
        figures=strategy_figures(),
    )


def for_the_game(names: Iterable[str], words: Words, has_server: bool) -> dict[str, dict[str, str]]:
    """For the game to show as its own screens."""
    return {
        name: {"title": words(f"{name}.heading"), "html": content(name, words, has_server)}
        for name in names
    }
