"""What a person may be called."""

import re
import unicodedata

from shutbox.engine.rule_errors import RuleError

LONGEST_NAME = 24
# No character decomposes into more than four, so this is twice what any name can take.
_MOST_CODE_POINTS = 8 * LONGEST_NAME

_CONTROLS = ("Cc", "Cs", "Zl", "Zp")
# These would turn the text around the name backwards too.
_DIRECTION_CONTROLS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
# Letters and symbols, as Unicode has it, that draw nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_SPACES = " \xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# These do nothing at either end of a name. A joiner, a selector, a tag or a direction mark may.
_PADDING = _SPACES + "\xad\u200b\u2060\u2061\u2062\u2063\u2064\ufeff\u2800\u3164\uffa0"
# The marks that draw nothing: the grapheme joiner and the variation selectors.
_UNSEEN_MARKS = re.compile("[\u034f\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def checked_name(typed: str) -> str:
    """The name without the padding around it. Any script will do, and markup is just text."""
    name = typed.strip(_PADDING)
    # Normalising a run of marks takes quadratic time, so the bound comes first.
    if len(name) > _MOST_CODE_POINTS or len(unicodedata.normalize("NFC", name)) > LONGEST_NAME:
        raise RuleError("name-too-long", f"A name is at most {LONGEST_NAME} characters.")
    for character in name:
        if (
            unicodedata.category(character) in _CONTROLS
            or unicodedata.bidirectional(character) in _DIRECTION_CONTROLS
        ):
            detail = f"A name can't hold control characters, such as U+{ord(character):04X}."
            raise RuleError("name-controls", detail)
    if all(unicodedata.category(each)[0] in "CMZ" or each in _BLANKS for each in name):
        raise RuleError("name-empty", "A name can't be empty.")
    return name


def folded(name: str) -> str:
    """The same for names that differ only in case, spacing, Unicode form or what can't be seen."""
    seen = "".join(
        " " if each in _BLANKS else each
        for each in _UNSEEN_MARKS.sub("", name)
        if unicodedata.category(each) != "Cf"
    )
    caseless = unicodedata.normalize("NFKD", seen).casefold()
    return " ".join(unicodedata.normalize("NFKD", caseless).split())
