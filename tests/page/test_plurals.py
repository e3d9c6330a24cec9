"""No language says "1 boxes". A counted string has a form for one, and is given its count."""

import re

import pytest

from tests.kit.catalogues import LANGUAGES, strings
from tests.kit.page_files import sources

# The plurals of what the game counts. Any word that follows {count} in a plural joins them.
NOUNS = {
    "en": "boxes chips choices days decisions dice games matches mistakes moves players points"
    " puzzles rounds seats throws tiles times",
    "de": "Boxen Chips Entscheidungen Klappen Partien Plätze Punkte Punkten Runden Spiele Spielen"
    " Tage Tagen Würfe Würfeln Würfen Züge Zügen",
    "es": "cajas dados decisiones días fichas jugadas jugadores partidas puntos rondas"
    " tiradas veces",
    "fr": "boîtes clapets coups dés décisions jetons joueurs jours lancers manches parties"
    " places points",
}

ADJECTIVES = {"best", "more", "beste", "besten", "meilleurs", "mejores"}

# Numbers that can't be 0 or 1, by placeholder or by key.
ALWAYS_SEVERAL = {
    "ways": "a die has six faces",
    "table.scores": "shown only when the slate can't hold every seat",
    "ended.shut": "a shut box scores 100",
    "ended.leaves": "a match's round scores at least 22",
    "result.score": "a match scores at least 110",
    "status.both": "a match's round scores at least 22",
    "spread.says": "a match scores at least 110",
    "spread.beat": "a board of one player has no chart",
    "text.score": "a match scores at least 110",
    "board.points": "a match scores at least 110",
    **dict.fromkeys(
        ("me.win", "me.draw", "me.loss", "review.points"), "a match scores at least 110"
    ),
    **{f"review.score.{end}": "a match scores at least 110" for end in ("win", "draw", "loss")},
    "me.cost.mean": "one match has no chart",
}


def plural_nouns(language):
    forms = [entry for entry in strings(language).values() if isinstance(entry, dict)]
    singular = {word for entry in forms for word in re.findall(r"\w+", entry["one"])}
    counted = {
        word for entry in forms for word in re.findall(r"\{count\}\s(\w{4,})", entry["other"])
    }
    return set(NOUNS.get(language, "").split()) | (counted - singular - ADJECTIVES)


def counted_in(text, nouns):
    """The placeholders that stand before a plural noun, or before an adjective and such a noun."""
    found = re.findall(r"\{(\w+)\}(?=\s(\w+)(?:\s(\w+))?)", text)
    return {
        name
        for name, first, second in found
        if first in nouns or (second in nouns and first in ADJECTIVES)
    }


def scripts():
    return "".join(file.read_text(encoding="utf-8") for file in sources("*.js"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_number_before_a_plural_noun_chooses_the_form(language):
    nouns, catalogue, wrong = plural_nouns(language), strings(language), {}
    captions = re.findall(r'figure\(format\(.*, t\("([\w.-]+)"', scripts())
    assert captions
    for key, entry in catalogue.items():
        forms = entry if isinstance(entry, dict) else {"any": entry}
        for form, text in forms.items():
            names = counted_in(f"{{count}} {text}" if key in captions else text, nouns)
            if form in ("other", "many"):
                names -= {"count"}
            stem = key.removesuffix(".you").removesuffix(".other")
            if names - set(ALWAYS_SEVERAL) and stem not in ALWAYS_SEVERAL:
                wrong[key] = text
    assert not wrong, f"Give these forms by {{count}}, or list them in ALWAYS_SEVERAL: {wrong}"


def test_the_check_finds_a_bare_plural():
    assert counted_in("{a} boxes, {b} best moves, {c} of them", plural_nouns("en")) == {"a", "b"}


def test_a_plural_is_asked_for_with_its_count():
    calls = re.findall(r'\bt\("([\w.-]+)"(\)|, \{[^{}]*\})', scripts())
    english = strings("en")
    counted = [(key, values) for key, values in calls if isinstance(english.get(key), dict)]
    assert len(counted) > 10
    assert [key for key, values in counted if not re.search(r"count|\.\.\.", values)] == []
