import unicodedata

import pytest

from shutbox.engine.rule_errors import RuleError
from shutbox.play.names import LONGEST_NAME, checked_name

ENGLAND = "🏴\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",  # Persian
        "ශ්\u200dරී",  # Sinhala
        "दर्\u200dया",  # Devanagari
        "രാമന്\u200d",  # Malayalam, with its joiner last
        "សុខ\u200bសាន",  # Khmer, which parts its words invisibly
        "葛\U000e0100",
        "שרה!\u200f",
        "❤\ufe0f",
        "👩\u200d👧",
        ENGLAND,
        *(unicodedata.normalize("NFD", letter * LONGEST_NAME) for letter in "ᾂ각ệ"),
    ],
    ids=lambda name: name[:2].encode().hex(),
)
def test_a_real_name_passes_unchanged(name):
    assert checked_name(name) == name


def test_what_draws_nothing_is_trimmed_from_the_ends_as_spaces_are():
    spaces = "".join(c for c in map(chr, range(0x3001)) if unicodedata.category(c) == "Zs")
    for padding in (spaces, " " * 10_000, "\u200b", "\ufeff \u2060", "\xad", "\u2800\u3164"):
        assert checked_name(f"{padding}Ann{padding}") == "Ann"


@pytest.mark.parametrize("filling", ["\u0301\u0316", "\u200d", "x", " x"])
def test_a_huge_name_is_refused_before_any_work_on_its_characters(filling, monkeypatch):
    monkeypatch.setattr("shutbox.play.names.unicodedata", None)
    with pytest.raises(RuleError, match="at most 24"):
        checked_name("a" + filling * 16_000)
