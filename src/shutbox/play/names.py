"""What a person may be called."""

import unicodedata

from shutbox.engine.rule_errors import RuleError

LONGEST_NAME = 24

_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# These would turn the text around the name backwards too.
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Letters and symbols, as Unicode has it, that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def checked_name(typed: str) -> str:
    """The name without the spaces around it. Any script will do, and markup is just text."""
    for character in typed:
        if (
            unicodedata.category(character) in _CONTROLS
            or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        ):
            detail = f"A name can't hold control characters, such as U+{ord(character):04X}."
            raise RuleError("name-controls", detail)
    name = typed.strip()
    if all(unicodedata.category(each)[0] in "CMZ" or each in _BLANKS for each in name):
        raise RuleError("name-empty", "A name can't be empty.")
    if len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
        raise RuleError("name-too-long", f"A name is at most {LONGEST_NAME} characters.")
    return name
