import doctest
import re
from pathlib import Path

import pytest

from tests.kit.commands import shutbox

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_the_examples_run(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_strategy_guide_has_the_figures_that_its_commands_give():
    guide = (ROOT / "docs/strategy.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d.%]+) \| `shutbox (.*?)` \|", guide)
    assert len(rows) == guide.count("`shutbox ")
    for figure, command in rows:
        assert figure in shutbox(*command.split()).out
