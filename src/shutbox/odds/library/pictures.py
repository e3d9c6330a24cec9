"""How results draw themselves in a notebook. Text takes the notebook's colour, light or dark."""

from collections.abc import Collection, Iterable, Sequence
from html import escape

from shutbox.engine import rack
from shutbox.engine.rules import Rules

WOOD, INK, FELT = "#ecd3a0", "#33200f", "#17452f"
BAR_STYLE = "height:1em;background:#3f9468"
LONGEST_BAR = 240
TILE_WIDTH, TILE_HEIGHT, GAP = 32, 46, 5


def table(caption: str, headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return _table(caption, headings, (_cells("td", row) for row in rows))


def chart(caption: str, headings: Sequence[str], bars: Iterable[tuple[str, float, float]]) -> str:
    """Each bar has a label, a chance, and a length out of 1."""
    rows = (
        _cells("td", (label, f"{chance:.2%}"))
        + f'<td><div style="width:{length * LONGEST_BAR:.0f}px;{BAR_STYLE}"></div></td>'
        for label, chance, length in bars
    )
    return _table(caption, headings, rows)


def penalties(
    caption: str, grouped: Sequence[tuple[int, int, float]], lengths: Sequence[float]
) -> str:
    """Each group is from, to and chance."""
    rows = (
        (f"{low:,}" if low == high else f"{low:,} to {high:,}", chance, length)
        for (low, high, chance), length in zip(grouped, lengths, strict=True)
    )
    return chart(caption, ("Penalty", "Chance", "For each penalty"), rows)


def tiles(rules: Rules, open: Collection[int]) -> str:
    across, down = TILE_WIDTH + GAP, TILE_HEIGHT + GAP
    drawn = "".join(
        _tile(GAP + across * place, GAP + down * line, rack.shown(rules.tiles, tile), tile in open)
        for line, row in enumerate(rack.rows_as_drawn(rules))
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
