"""What a score sheet comes to: the lines, the boxes, and whose they are."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from game_core.grid import Grid, Line, Square, read_spot
from game_core.log import Log, Move, Seat

FEWEST_BOXES, STANDARD_BOXES, MOST_BOXES = 3, 4, 5
SIDES = 4


class Run(NamedTuple):
    """One player's turn: every line until one closes nothing."""

    seat: Seat
    lines: tuple[Line, ...]
    boxes: int
    is_over: bool
    """Whether its last line closed nothing."""


class Position(NamedTuple):
    """A box is named by its top left dot."""

    lines: Mapping[Line, Seat]
    boxes: Mapping[Square, Seat]
    closed: Sequence[int]
    """How many boxes each line closed, in the order of play."""

    def scores(self, seats: int) -> list[int]:
        """Each seat's boxes."""
        owners = list(self.boxes.values())
        return [owners.count(seat) for seat in range(seats)]

    def sides_of(self, box: Square) -> int:
        """How many sides of a box are drawn."""
        return sum(box in boxes_beside(line) for line in self.lines)

    def runs(self, since: int = 0) -> list[Run]:
        """The turns, leaving out the first `since` lines."""
        runs: list[Run] = []
        for (line, seat), closed in list(zip(self.lines.items(), self.closed, strict=True))[since:]:
            run = runs.pop() if runs and not runs[-1].is_over else Run(seat, (), 0, False)
            runs.append(Run(seat, (*run.lines, line), run.boxes + closed, not closed))
        return runs


@lru_cache(maxsize=8)
def position_of(log: Log) -> Position:
    """The position after these moves."""
    lines: dict[Line, Seat] = {}
    boxes: dict[Square, Seat] = {}
    closed = []
    sides = Counter[Square]()
    for turn, move, _ in log:
        line, before = line_of(move), len(boxes)
        lines[line] = turn.seat
        for box in boxes_beside(line):
            sides[box] += 1
            if sides[box] == SIDES:
                boxes[box] = turn.seat
        closed.append(len(boxes) - before)
    return Position(lines, boxes, closed)


@cache
def line_of(move: Move) -> Line:
    """The line of a move that has been played."""
    line = read_spot(move)
    if not isinstance(line, Line):
        raise ValueError(f"{move!r} is not a line")
    return line


@cache
def boxes_beside(line: Line) -> tuple[Square, Square]:
    """The boxes on either hand. One that is off the grid never gets a second side."""
    (row, column), is_across = line.start, line.start.row == line.end.row
    return Square(row - 1, column) if is_across else Square(row, column - 1), line.start


def dots_for(boxes: int) -> Grid:
    """The dots that hold this many boxes along each side."""
    return Grid(boxes + 1, boxes + 1)
