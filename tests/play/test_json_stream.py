import json
from io import BytesIO

import pytest

from shutbox.odds import effort
from shutbox.play.json_stream import JsonStream

PARTS = 5000


def read(text):
    return JsonStream(BytesIO(text.encode()), len(text)).value()


@pytest.mark.parametrize("part", [[], {}, "", 10, 1.5])
def test_a_long_value_declares_its_effort_as_it_is_read(part):
    spent = []
    with effort.watched_by(spent.append):
        assert read(json.dumps([part] * PARTS)) == [part] * PARTS
    assert len(spent) >= PARTS


def test_a_long_value_may_be_nested_200_deep():
    text = '{"a":' * 199 + json.dumps([0] * PARTS) + "}" * 199
    assert read(text) == json.loads(text)
