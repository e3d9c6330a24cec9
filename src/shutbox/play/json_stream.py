"""Reads JSON a value at a time, so that a file of any size takes little memory."""

import codecs
import json
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import IO, Any, cast

from shutbox.odds import effort

CHUNK_BYTES = 1 << 18
# Parsed, a value can take over 40 times the memory of its text.
LONGEST_VALUE = 1 << 20

_SPACE = re.compile(r"[ \t\r\n]*")
_BRIEF_VALUE = 1 << 13


class NotJsonError(ValueError):
    """Says what is wrong, and on which line."""


class TooBigError(ValueError):
    """The message finishes a sentence that begins with the file's name."""


class JsonStream:
    def __init__(self, file: IO[bytes], most_bytes: int) -> None:
        self._file, self._most_bytes = file, most_bytes
        self._unread = file.read(4)  # enough to tell the encoding by
        self._decoder = codecs.getincrementaldecoder(json.detect_encoding(self._unread))()
        self._window, self._at, self._ended = "", 0, False
        self._bytes_read = self._characters_dropped = self._lines_dropped = 0

    @property
    def place(self) -> int:
        """How many characters have been passed."""
        return self._characters_dropped + self._at

    def peek(self) -> str:
        """The next character that is not a space, or none at the end."""
        while True:
            if len(self._window) - self._at <= LONGEST_VALUE and not self._ended:
                self._slide()
            elif (space := _SPACE.match(self._window, self._at)) and space.end() > self._at:
                self._at = space.end()
            else:
                return self._window[self._at : self._at + 1]

    def value(self) -> Any:
        effort.spend(effort.READING_A_VALUE)
        self.peek()
        start = self._at
        try:
            value, self._at = _decoded(self._window, start)
        except json.JSONDecodeError as error:
            cut_off = error.msg.startswith("Unterminated") and not self._ended
            self._at = len(self._window) if cut_off else error.pos
            self._check_length(start)
            raise self._fault(error.msg.removesuffix(" at").removesuffix(" starting")) from error
        except RecursionError as error:
            raise TooBigError("is nested over 200 deep") from error
        except ValueError as error:
            raise TooBigError("has a number with thousands of digits") from error
        self._check_length(start)
        return value

    def keys(self) -> Iterator[str]:
        """An object's. The caller reads each key's value before asking for the next."""
        for _ in self._parts("{", "}"):
            if self.peek() != '"':
                raise self._fault("Expecting a name in double quotes")
            key = self.value()
            self._pass(":")
            yield key

    def items(self) -> Iterator[Any]:
        for _ in self._parts("[", "]"):
            yield self.value()

    def finish(self) -> None:
        if self.peek():
            raise self._fault("Extra data")

    def _parts(self, opening: str, closing: str) -> Iterator[None]:
        self._pass(opening)
        if self.peek() != closing:
            yield
            while self.peek() == ",":
                self._at += 1
                yield
        self._pass(closing)

    def _pass(self, mark: str) -> None:
        if self.peek() != mark:
            raise self._fault(f"Expecting {mark!r}")
        self._at += 1

    def _slide(self) -> None:
        chunk, self._unread = self._unread + self._file.read(CHUNK_BYTES), b""
        self._bytes_read += len(chunk)
        if self._bytes_read > self._most_bytes:
            raise TooBigError(f"is over {self._most_bytes >> 20:,} MB")
        self._ended = not chunk
        try:
            text = self._decoder.decode(chunk, final=self._ended)
        except UnicodeError as error:
            raise NotJsonError("Its text is neither UTF-8 nor UTF-16") from error
        self._characters_dropped += self._at
        self._lines_dropped += self._window.count("\n", 0, self._at)
        self._window, self._at = self._window[self._at :] + text, 0

    def _check_length(self, start: int) -> None:
        if self._at - start > LONGEST_VALUE:
            raise TooBigError(f"has one value of over {LONGEST_VALUE >> 20} MB")

    def _fault(self, what: str) -> NotJsonError:
        line = self._lines_dropped + self._window.count("\n", 0, self._at) + 1
        return NotJsonError(f"{what} on line {line}")


def _declaring_effort(parse: Callable[..., Any]) -> Callable[..., Any]:
    def declared(*given: Any) -> Any:
        effort.spend(effort.READING_A_VALUE)
        return parse(*given)

    return declared


def _yielding_decoder() -> json.JSONDecoder:
    """The usual one holds up every other thread until it is done. This is slower, but gives way."""
    decoder: Any = json.JSONDecoder()
    for kind in ("array", "object", "string", "int", "float"):
        setattr(decoder, f"parse_{kind}", _declaring_effort(getattr(decoder, f"parse_{kind}")))
    decoder.scan_once = py_make_scanner(decoder)
    return cast(json.JSONDecoder, decoder)


_DECODER, _YIELDING_DECODER = json.JSONDecoder(), _yielding_decoder()


def _decoded(text: str, start: int) -> tuple[Any, int]:
    """The value that begins at `start`, and where it ends."""
    if not text.startswith(("[", "{"), start):
        return _DECODER.raw_decode(text, start)
    with suppress(json.JSONDecodeError):
        value, length = _DECODER.raw_decode(text[start : start + _BRIEF_VALUE])
        return value, start + length
    return _YIELDING_DECODER.raw_decode(text, start)
