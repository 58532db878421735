"""Boards drawn two ways: as a table of buttons, and as a small picture."""

from functools import lru_cache

from game_core.board import Board, Cell
from game_core.grid import LETTERS, Square
from game_core.prose import sentences
from game_table.html import Html, join, tag

YOU = "You"
"""The name of someone who plays alone and gave none."""

_UNIT = 40
_MARGIN = 24
_SHORT_MARK = 2


def grid(board: Board, tab_stop: Square | None = None, *, live: bool = True) -> Html:
    """A plain table, since touch screen readers skip the empty cells of an ARIA grid."""
    columns, rows = board.grid
    tab_stop = tab_stop or Square(0, 0)
    cells = [_cell(s, board.cell(s), s == tab_stop, live) for s in board.grid.squares]
    return tag(
        "table",
        tag("caption", board.title, board.footnote and tag("small", " ", board.footnote)),
        _column_heads(columns),
        tag(
            "tbody",
            (
                tag("tr", tag("th", str(row + 1), scope="row"), cells[row * columns :][:columns])
                for row in range(rows)
            ),
        ),
        class_="pg-grid",
        data_columns=columns,
    )


@lru_cache(maxsize=8)
def _column_heads(columns: int) -> Html:
    return tag(
        "thead", tag("tr", tag("td"), (tag("th", c, scope="col") for c in LETTERS[:columns]))
    )


def _classes(cell: Cell) -> str:
    return sentences(
        f"pg-{cell.ink}" if cell.ink != "plain" else "",
        "pg-shaded" * cell.shaded,
        "pg-ringed" * cell.ringed,
        f"pg-heat-{cell.heat}" if cell.heat else "",
        "pg-long" * (len(cell.mark) > _SHORT_MARK),
    )


@lru_cache(maxsize=1024)
def _cell(spot: Square, cell: Cell, tab_stop: bool, live: bool) -> Html:
    marks = join(cell.mark, cell.corner and tag("small", cell.corner))
    classes = sentences("pg-square", _classes(cell))
    if not live:
        return tag("td", tag("span", tag("span", marks), class_=classes))
    button = tag(
        "button",
        tag("span", f"{spot}, {cell.label}", class_="pg-unseen"),
        marks and tag("span", marks, aria_hidden="true"),
        class_=classes,
        data_do=f"tap {spot}",
        tabindex=0 if tab_stop else -1,
    )
    return tag("td", button)


def drawing(board: Board) -> Html:
    """A picture that carries its own text equivalent."""
    columns, rows = board.grid
    width, height = columns * _UNIT, rows * _UNIT
    lines = "".join(
        [f"M{n * _UNIT} 0v{height}" for n in range(columns + 1)]
        + [f"M0 {n * _UNIT}h{width}" for n in range(rows + 1)]
    )
    middle, edge = _UNIT // 2, -_MARGIN // 2
    return tag(
        "svg",
        (_drawn(spot, cell) for spot, cell in sorted(board.cells.items())),
        tag("path", d=lines),
        tag(
            "g",
            (tag("text", LETTERS[n], x=n * _UNIT + middle, y=edge) for n in range(columns)),
            (tag("text", str(n + 1), x=edge, y=n * _UNIT + middle) for n in range(rows)),
            class_="pg-heads",
        ),
        class_="pg-drawing",
        viewBox=f"{-_MARGIN} {-_MARGIN} {width + _MARGIN + 2} {height + _MARGIN + 2}",
        role="img",
        aria_label=f"{board.title}. {board.in_words()}",
    )


@lru_cache(maxsize=1024)
def _drawn(spot: Square, cell: Cell) -> Html:
    middle = _UNIT // 2
    return tag(
        "g",
        bool(cell.shaded or cell.heat) and tag("rect", width=_UNIT, height=_UNIT),
        cell.ringed and tag("circle", cx=middle, cy=middle, r=middle - 3),
        cell.mark and tag("text", cell.mark, x=middle, y=middle + 1),
        cell.corner and tag("text", cell.corner, x=_UNIT - 2, y=_UNIT - 7, class_="pg-corner"),
        class_=_classes(cell) or None,
        transform=f"translate({spot.column * _UNIT} {spot.row * _UNIT})",
    )


def picture(board: Board, caption: str = "") -> Html:
    """A drawing with its caption."""
    footnote = board.footnote and tag("small", " ", board.footnote)
    caption_tag = tag("figcaption", caption or board.title, footnote)
    return tag("figure", caption_tag, drawing(board), class_="pg-picture")


def owned_by(name: str, board: Board) -> Board:
    """A board titled as its player's: "My targets" becomes "Ann’s targets"."""
    whose = "Your" if name == YOU else name + ("’" if name.endswith("s") else "’s")
    thing = board.title.lower().removeprefix("my ").removeprefix("own ")
    return board._replace(title=f"{whose} {thing}")
