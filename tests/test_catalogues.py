import json
import re
from pathlib import Path

import pytest

WEB = Path(__file__).parents[1] / "src/shutbox/web"


def catalogues(language):
    files = (WEB / "locales" / language).iterdir()
    return {file.name: json.loads(file.read_text(encoding="utf-8")) for file in files}


def shape(entry):
    """A string's placeholders. Only a plural's "one" may leave out the count."""
    if isinstance(entry, str):
        assert entry.strip()
        return set(re.findall(r"\{(\w+)\}", entry))
    return {"one": shape(entry["one"]) | {"count"}, "other": shape(entry["other"])}


def shapes(language):
    return {
        (name, key): shape(entry)
        for name, strings in catalogues(language).items()
        for key, entry in strings.items()
    }


@pytest.mark.parametrize(
    "language", sorted({each.name for each in (WEB / "locales").iterdir()} - {"en"})
)
def test_a_language_has_every_key_with_the_same_placeholders(language):
    assert shapes(language) == shapes("en")


def test_every_key_that_the_page_names_is_in_a_catalogue():
    scripts = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob("*.js"))
    named = set(re.findall(r'\bt\(\s*"([\w.-]+)"', scripts))
    assert len(named) > 100
    assert named - {key for _, key in shapes("en")} == set()


def test_no_catalogue_overrides_another():
    keys = [key for _, key in shapes("en")]
    assert len(keys) == len(set(keys))
