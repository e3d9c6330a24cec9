"""CSV that a spreadsheet opens in columns, with numbers as numbers and names as text."""

import csv
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from io import StringIO
from typing import Self

from shutbox.engine.settings import require_choice
from shutbox.engine.typed import word

# Where a number has a decimal comma, cells are parted by semicolons.
DECIMAL_MARKS = {"en": ".", "de": ",", "fr": ",", "es": ","}
TRUTH_VALUES = {"true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"}


@dataclass(frozen=True, slots=True)
class Spreadsheet:
    columns: tuple[str, ...]
    decimal_mark: str

    @classmethod
    def for_language(cls, columns: tuple[str, ...], language: str | None) -> Self:
        code = word(language or "en").partition("-")[0]
        return cls(columns, DECIMAL_MARKS[require_choice("language", code, tuple(DECIMAL_MARKS))])

    def heading(self) -> bytes:
        # Without the byte-order mark, Excel doesn't read it as UTF-8.
        return "\N{BYTE ORDER MARK}".encode() + self.lines([{name: name for name in self.columns}])

    def lines(self, rows: Iterable[Mapping[str, object]]) -> bytes:
        text, delimiter = StringIO(), ";" if self.decimal_mark == "," else ","
        csv.DictWriter(text, self.columns, delimiter=delimiter).writerows(
            {key: self._cell(value) for key, value in row.items()} for row in rows
        )
        return text.getvalue().encode()

    def _cell(self, value: object) -> object:
        if isinstance(value, bool):  # each language's spreadsheets have their own words for these
            return int(value)
        if isinstance(value, float):
            return str(round(value, 4)).replace(".", self.decimal_mark)
        return value


def as_text(name: str) -> str:
    """Puts an apostrophe before what a spreadsheet might take for a formula, a number or a date."""
    is_a_word = name[:1].isalpha() and not re.search(r"\d", name)
    plain = not name or (is_a_word and name.casefold() not in TRUTH_VALUES)
    # If the file is parted at the other mark, what follows that begins a cell too.
    return ("" if plain else "'") + re.sub(r'([;,])(?=[\s"]*[-=+@])', r"\1'", name)
