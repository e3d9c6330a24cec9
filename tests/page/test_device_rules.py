"""A format, a limit or a refusal that is added to Python alone fails here."""

import ast
import json
import re
import subprocess
from dataclasses import fields
from importlib import import_module
from typing import get_args

from shutbox.engine.format import Format, Objective
from shutbox.engine.formats import FORMATS
from tests.kit.page_files import WEB, engine_size

DEVICE = WEB / "device"
PACKAGE = WEB.parent / "src/shutbox"
ENGINE = PACKAGE / "engine"
MIRRORED = [
    *(path.relative_to(PACKAGE).with_suffix("").as_posix() for path in ENGINE.rglob("*.py")),
    *("play/game", "play/names", "odds/solver/backward_pass", "odds/analysis/typical_box"),
]
# The page makes seeds and reads typed ranges, its dice have six sides, a match has its level's box,
# and the last is NumPy's.
NOT_ON_THE_DEVICE = {
    "engine/dice": ["SEED_BYTES"],
    "engine/die": ["MOST_FACES"],
    "engine/typed": ["LONGEST_RANGE"],
    "engine/formats/match": ["PLAYER", "MOST_TILES"],
    "odds/solver/backward_pass": ["PAIRS_AT_A_TIME"],
}
MOVED = {"odds/solver/backward_pass": "odds/solver", "odds/analysis/typical_box": "odds/outlook"}


def source_of(module):
    return (PACKAGE / f"{module}.py").read_text("utf-8")


def test_the_device_has_every_format_and_answers_every_question():
    script = f"""
      import {{ FORMATS }} from "{(DEVICE / "engine/formats.js").as_uri()}";
      console.log(JSON.stringify(FORMATS, (_, value) => (value?.call ? "" : value)));"""
    listed = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", script]))
    assert [each["name"] for each in listed] == list(FORMATS)

    renamed = {"for_box": "defaults", "settings": "takes", "check_leaving": "mayLeave"}
    server_only = {"personal_result"}
    questions = {name for name in [*vars(Format), *Format.__annotations__] if name[0] != "_"}
    asked = {
        renamed.get(name) or re.sub("_(.)", lambda found: found[1].upper(), name): name
        for name in questions - server_only
    }
    for own, kind in zip(listed, FORMATS.values(), strict=True):
        assert own.keys() == asked.keys()
        assert list(own["takes"]) == [each.name for each in fields(kind)]
        facts = {name: fact for name, fact in own.items() if isinstance(fact, int)}
        del facts["mayLeave"]
        assert facts == {name: getattr(kind, asked[name]) for name in facts}
    solved_for = re.findall(
        r'"([\w-]+)": \(\) =>', (DEVICE / "odds/computers.js").read_text("utf-8")
    )
    assert set(solved_for) == set(get_args(Objective))


def test_the_device_has_every_limit():
    due, found = {}, {}
    for module in MIRRORED:
        twin = DEVICE / f"{MOVED.get(module) or module.replace('_', '-')}.js"
        for name in re.findall(r"^([A-Z][A-Z_]*) = [\d.]", source_of(module), re.MULTILINE):
            if name not in NOT_ON_THE_DEVICE.get(module, []):
                due[module, name] = getattr(
                    import_module(f"shutbox.{module.replace('/', '.')}"), name
                )
                written = re.search(rf"const {name} = (.+);", twin.read_text("utf-8"))
                found[module, name] = written and float(written[1])
    assert len(due) > 20
    assert found == due


def test_the_device_has_every_refusal():
    """A code is the one string with no capital and no space among an error's arguments."""
    raised = {
        argument.value
        for module in [*MIRRORED, "play/setup", "play/dealer"]
        for call in ast.walk(ast.parse(source_of(module)))
        if isinstance(call, ast.Call) and ast.unparse(call.func).endswith("Error")
        for argument in call.args
        if isinstance(argument, ast.Constant) and re.fullmatch("[a-z-]+", argument.value)
    }
    device = "".join(path.read_text("utf-8") for path in DEVICE.rglob("*.js"))
    assert len(raised) > 30
    assert {code for code in raised if f'"{code}"' not in device} == {"match-box", "for-study"}


def test_the_device_is_sent_in_16_kb():
    assert engine_size() <= 16_000
