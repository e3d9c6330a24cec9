"""Jinja, and the words that its templates are filled with."""

from collections.abc import Mapping
from itertools import count, takewhile
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from shutbox.server.pages.listed import addresses_of

TEMPLATES = Path(__file__).with_name("templates")

JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
JINJA.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
JINJA.globals["addresses_of"] = addresses_of


class Words:
    """One language's strings. Calling it gives one, with its placeholders filled."""

    def __init__(self, strings: Mapping[str, str]) -> None:
        self._strings = strings

    def __call__(self, key: str, **values: str) -> str:
        return self._strings[key].format(**values)

    def numbered(self, key: str) -> list[str]:
        """The strings `key.1`, `key.2` and so on, as far as they go."""
        keys = takewhile(self._strings.__contains__, (f"{key}.{number}" for number in count(1)))
        return [self(each) for each in keys]

    def decimal(self, number: float) -> str:
        return f"{number:.2f}".replace(".", self("number.point"))

    def percent(self, share: float) -> str:
        return self("number.percent", number=self.decimal(100 * share))
