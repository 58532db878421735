"""The ways in which one square gets taken for another."""

from game_core.checker.diagnosis import Cause
from game_core.grid import LETTERS, Grid, Square

_SOUND_ALIKE = ("BCDEG", "AH")
_WORDS = {
    "swapped": "Row and column were swapped",
    "sound_alike": "Two letters sound alike",
    "row_out": "Somebody was one row out",
    "column_out": "Somebody was one column out",
}


def mixups(grid: Grid, spot: Square) -> dict[str, list[Square]]:
    """The squares that this one is easily taken for, by kind of slip, the commonest first."""
    row, column = spot
    rhymes = next((group for group in _SOUND_ALIKE if LETTERS[column] in group), "")
    alike = [Square(row, LETTERS.index(letter)) for letter in rhymes]
    beside = [Square(row, column - 1), Square(row, column + 1)]
    kinds = {
        "swapped": [Square(column, row)],
        "sound_alike": alike,
        "row_out": [Square(row - 1, column), Square(row + 1, column)],
        "column_out": [near for near in beside if near not in alike],
    }
    return {
        kind: [near for near in squares if near != spot and grid.holds(near)]
        for kind, squares in kinds.items()
    }


def mixup_between(grid: Grid, one: Square, another: Square) -> str | None:
    """The kind of slip that turns one square into the other."""
    return next((kind for kind, near in mixups(grid, one).items() if another in near), None)


def mixup_cause(kind: str, detail: str, peeks: bool = False) -> Cause:
    """A kind of slip as a cause, with the squares that it concerns."""
    return Cause(kind, f"{_WORDS[kind]}: {detail}.", peeks)
