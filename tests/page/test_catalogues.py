import re

import pytest

from shutbox.play.offered import offered
from shutbox.service.spreadsheets import DECIMAL_MARKS
from tests.kit.catalogues import LANGUAGES, catalogues, strings
from tests.kit.page_files import WEB, sources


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


@pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])
def test_a_language_has_every_key_with_the_same_placeholders(language):
    assert shapes(language) == shapes("en")


def test_each_language_has_its_spreadsheets():
    assert sorted(DECIMAL_MARKS) == LANGUAGES


def keys_named_in(script):
    """The keys that a script's strings and templates stand for. tsc finds any that don't exist."""
    known = strings("en")
    source = re.sub(r"/\*.*?\*/", "", script.read_text(encoding="utf-8"), flags=re.DOTALL)
    for text in re.findall(r'"([\w.-]+\.[\w-]+)"|`([\w.-]*(?:\$\{[^`]+?\}[\w.-]*)+)`', source):
        literal_parts = re.split(r"\$\{[^`]+?\}", "".join(text))
        if "." in literal_parts[0]:
            pattern = r"[\w-]+".join(map(re.escape, literal_parts)) + r"(\.you|\.other)?"
            yield from (key for key in known if re.fullmatch(pattern, key))


def imported_with(script):
    """It, and all that it imports without waiting."""
    found = [script]
    for each in found:
        paths = re.findall(r'from "(\.[^"]+)"', each.read_text(encoding="utf-8"))
        found += {(each.parent / path).resolve() for path in paths} - set(found)
    return found


def test_a_script_names_only_its_own_strings_and_shared_ones_that_come_with_it():
    english, first = catalogues("en"), imported_with(WEB / "main.js")
    named, unloaded = set(), {}
    for script in sources("*.js"):
        # The words in game/ are about what no match has, such as a second row.
        loaded = ["box", "game", "features/match", "/".join(script.relative_to(WEB).parts[:2])]
        if script not in first:
            loaded.append("widgets")
        at_hand = {key for name in loaded for key in english.get(name, ())}
        keys = set(keys_named_in(script))
        named |= keys
        # An error's string is asked for only if it is there.
        if missing := {key for key in keys - at_hand if not key.startswith("error.")}:
            unloaded[script.name] = missing
    assert not unloaded, str(unloaded)
    assert "button.roll.3" in named


def keys_of_setting(format, name, choices, many, times, **_):
    """The words that the forms ask for."""
    if format and not choices:
        yield f"format.{format}.{name}"
        return
    yield f"house.{name}"
    if times:
        yield f"error.{name}-missing"
    yield from (f"house.{name}.{choice}" for choice in choices)
    if many or not choices:
        yield f"house.{name}.about"
    else:
        yield from (f"house.{name}.{choice}.about" for choice in choices)


def test_every_name_that_the_server_lists_has_its_words():
    settings = offered()
    families = {"variant": settings["variants"], "format": settings["formats"]}
    keys = {f"{family}.{name}" for family, names in families.items() for name in names}
    keys |= {f"{key}.about" for key in keys}
    for format, declared in [(None, settings["rules"]), *settings["formats"].items()]:
        for setting in declared:
            keys |= set(keys_of_setting(format, **setting))
    engine = "".join(
        file.read_text() for file in (WEB.parent / "src/shutbox/engine/formats").glob("*.py")
    )
    reasons = re.findall(
        r'"([a-z]+(?:-[a-z]+)+)"', "".join(re.findall(r".*(?:with_result|reason).*", engine))
    )
    assert len(set(reasons)) >= 8
    keys |= {f"verdict.{reason}" for reason in reasons}
    assert keys - set(strings("en")) == set()


def test_no_catalogue_overrides_another():
    keys = [key for _, key in shapes("en")]
    assert len(keys) == len(set(keys))
