"""How results draw themselves in a notebook. Text takes the notebook's colour, light or dark."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from html import escape

from shutbox.engine import rack
from shutbox.engine.rules import Rules

WOOD, INK, FELT, BAR = "#ecd3a0", "#33200f", "#17452f", "#3f9468"
LONGEST_BAR = 240
TILE_WIDTH, TILE_HEIGHT, GAP = 32, 46, 5


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return _table(caption, headings, (_cells("td", row) for row in rows))


def chart(caption: str, heading: str, chances: Mapping[str, float]) -> str:
    scale = LONGEST_BAR / max(chances.values())
    rows = (
        _cells("td", (label, f"{chance:.2%}"))
        + f'<td><div style="width:{chance * scale:.0f}px;height:1em;background:{BAR}"></div></td>'
        for label, chance in chances.items()
    )
    return _table(caption, (heading, "Chance", ""), rows)


def penalties(caption: str, bars: Iterable[tuple[int, int, float]]) -> str:
    """Each bar is from, to and chance."""
    chances = {
        f"{low:,}" if low == high else f"{low:,} to {high:,}": chance for low, high, chance in bars
    }
    return chart(caption, "Penalty", chances)


def tiles(rules: Rules, open: Collection[int]) -> str:
    """The back row, if there is one, is drawn above the front row."""
    front = range(1, rules.tiles + 1)
    rows = [range(2 * rules.tiles, rules.tiles, -1), front][-rules.rows :]
    across, down = TILE_WIDTH + GAP, TILE_HEIGHT + GAP
    drawn = "".join(
        _tile(GAP + across * place, GAP + down * line, rack.shown(rules.tiles, tile), tile in open)
        for line, row in enumerate(rows)
        for place, tile in enumerate(row)
    )
    width, height = GAP + across * rules.tiles, GAP + down * rules.rows
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="Georgia, serif" font-size="19" '
        f'text-anchor="middle"><title>Open: {", ".join(map(str, sorted(open))) or "none"}</title>'
        f'<rect width="{width}" height="{height}" rx="7" fill="{FELT}"/>{drawn}</svg>'
    )


def _tile(x: int, y: int, number: int, is_open: bool) -> str:
    return (
        f'<g opacity="{1 if is_open else 0.15}">'
        f'<rect x="{x}" y="{y}" width="{TILE_WIDTH}" height="{TILE_HEIGHT}" rx="4" fill="{WOOD}"/>'
        f'<text x="{x + TILE_WIDTH // 2}" y="{y + 29}" fill="{INK}">{number}</text></g>'
    )


def _table(caption: str, headings: Sequence[str], rows: Iterable[str]) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        f"<p>{escape(caption)}</p><table><thead><tr>{_cells('th', headings)}</tr></thead>"
        f"<tbody>{body}</tbody></table>"
    )


def _cells(tag: str, texts: Iterable[str]) -> str:
    return "".join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
