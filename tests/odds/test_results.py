import csv
import pickle
import re
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from click.testing import CliRunner

from shutbox import Box, Rules, cli, duel, evaluate, simulate, solve
from tests.kit.commands import shutbox


def test_the_table_is_the_one_that_the_command_writes():
    written = CliRunner().invoke(cli.shutbox, "solve --tiles 3 --rows 2 --table -").stdout
    headings, *rows = csv.reader(written.splitlines())
    best = solve(Rules(tiles=3, rows=2))
    table = best.table()
    assert list(table) == headings
    assert [column.dtype.kind for column in table.values()] == list("OifOOf")
    for column, cells in zip(table.values(), zip(*rows, strict=True), strict=True):
        assert [str(cell).replace("nan", "") for cell in column] == list(cells)
    assert table["value"][0] == best.value
    assert np.array_equal(table["shut"] == "", np.isnan(table["value_after"]))
    with pytest.raises(ValueError, match="at most 16 tiles"):
        solve(Rules(tiles=17, dice=3)).table()


def test_a_box_draws_its_open_tiles_with_the_back_row_above():
    drawn = fromstring(Box(Rules(tiles=3, rows=2), {1, 4, 6})._repr_svg_())
    tiles = [(tile[1].text, tile.get("opacity") == "1") for tile in drawn.findall("{*}g")]
    assert [number for number, _ in tiles] == list("321123")
    assert [is_open for _, is_open in tiles] == [True, False, True, True, False, False]


def test_results_draw_their_figures():
    def rows(result):
        page = fromstring(f"<div>{result._repr_html_()}</div>")
        return [[cell.text for cell in row][:3] for row in page.findall(".//tbody/tr")]

    rules = Rules(tiles=2, dice=1)
    assert rows(solve(rules))[2:4] == [["3", "1+2", "0.0000"], ["4", "no move", None]]
    assert rows(evaluate(rules, "hard"))[0][:2] == ["0", "22.22%"]
    win, draw, loss = rows(duel(rules, "hard", "hard"))
    assert (win[0], draw[0], loss[1]) == ("Win", "Draw", win[1])
    assert len(rows(solve(Rules(tiles=4, cover="faces", one_die="never"), len))) == 21
    assert "Mean penalty" in (one_box := simulate(rules, "easy", boxes=1)._repr_html_())
    assert "nan" not in one_box


def test_results_and_errors_can_pass_between_processes():
    def passed(result):
        return pickle.loads(pickle.dumps(result))

    rules = Rules(tiles=4)
    for result in (Box(rules), evaluate(rules, "easy"), duel(rules, "easy", "hard")):
        assert passed(result) == result
    for goal in ("fastest", lambda open: len(open) ** 2):
        best = solve(rules, goal)
        assert passed(best).moves({1, 2, 3}, (1, 2)) == best.moves({1, 2, 3}, (1, 2))
    for mistake in (lambda: Rules(tiles=99), lambda: Box(rules).shut([1], (3, 4))):
        with pytest.raises(ValueError, match=r"99|3\+4") as caught:
            mistake()
        error = passed(caught.value)
        assert (repr(error), error.code) == (repr(caught.value), caught.value.code)


def test_a_class_is_not_taken_for_its_object():
    class Careful:
        def __call__(self, open, dice, moves):
            return moves[0]

    with pytest.raises(ValueError, match=r"such as Careful\(\), not its class"):
        evaluate(Rules(), Careful)


def test_the_likeliest_result_has_the_longest_bar():
    result = evaluate(Rules(), "hard")
    assert max(result.distribution, key=result.distribution.get) == 0
    drawn = [int(each) for each in re.findall(r"width:(\d+)px", result._repr_html_())]
    printed = [len(each) for each in re.findall("[#█]+", shutbox("evaluate").out)]
    for bars in (drawn, printed):
        assert bars[0] > max(bars[1:])
