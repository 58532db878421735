"""A game's cover picture, drawn from the `picture` in its page's front matter.

A picture is rows of squares with spaces between them. `.` is an empty square, a leading `#`
shades one, and anything else is penciled in:

    #H #H M
    .  /  .
"""

from html import escape

PAPER, CARD, INK, LINE = "#fbf6ea", "#fffdf7", "#2b2118", "#8a7c6a"
ACCENT, PENCIL, SHADE = "#9c3a1a", "#1f4a7a", "#f0d9a0"
_SIDE = 20


def sketch_svg(picture: str, font: str = "serif") -> str:
    """Draw a picture as decoration. The theme recolors it through the class names."""
    rows = [line.split() for line in picture.splitlines() if line.strip()] or [["."]]
    width, height = _SIDE * max(map(len, rows)), _SIDE * len(rows)
    squares = [
        (_SIDE * column, _SIDE * row, square)
        for row, line in enumerate(rows)
        for column, square in enumerate(line)
    ]
    shade = "".join(
        f"M{x} {y}h{_SIDE}v{_SIDE}h-{_SIDE}z" for x, y, square in squares if square.startswith("#")
    )
    lines = "".join(f"M{x} 0v{height}" for x in range(0, width + 1, _SIDE))
    lines += "".join(f"M0 {y}h{width}" for y in range(0, height + 1, _SIDE))
    marks = "".join(
        f'<text x="{x + 10}" y="{y + 15}">{escape(mark)}</text>'
        for x, y, square in squares
        if (mark := square.lstrip("#."))
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="book-sketch" aria-hidden="true" '
        f'viewBox="-1 -1 {width + 2} {height + 2}">'
        f'<path class="paper" fill="{CARD}" d="M0 0h{width}v{height}H0z"/>'
        f'<path class="shade" fill="{SHADE}" d="{shade}"/>'
        f'<path class="lines" stroke="{LINE}" stroke-linecap="square" d="{lines}"/>'
        f'<g class="marks" fill="{PENCIL}" font-family="{font}" font-size="15" font-weight="700" '
        f'font-style="italic" text-anchor="middle">{marks}</g></svg>'
    )
