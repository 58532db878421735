"""Boards described as data, for screens and paper to draw."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from game_core.grid import Grid, Square
from game_core.log import Log, Seat
from game_core.prose import listed
from game_core.rules import View


class Cell(NamedTuple):
    """What is written in one square."""

    label: str
    """The same thing in words, said after the square's name."""
    mark: str = ""
    ink: Literal["plain", "bold", "faint"] = "plain"
    corner: str = ""
    """A small figure beside the mark."""
    shaded: bool = False
    ringed: bool = False
    heat: int = 0
    """From 1 to 4 on a map of chances."""


SLASH = Cell("slashed", "/", "faint")


class Board(NamedTuple):
    """A titled grid. Squares that are missing from `cells` are blank."""

    title: str
    grid: Grid
    cells: Mapping[Square, Cell]
    blank: str = "empty"
    footnote: str = ""

    def cell(self, spot: Square) -> Cell:
        """What a square shows."""
        return self.cells.get(spot) or Cell(self.blank)

    def ringed(self, spots: Iterable[Square], why: str) -> "Board":
        """This board with rings around some squares."""
        cells = dict(self.cells)
        for spot in filter(self.grid.holds, set(spots)):
            cell = self.cell(spot)
            cells[spot] = cell._replace(label=f"{cell.label}, {why}", ringed=True)
        return self._replace(cells=cells)

    def slashed(self, spots: Iterable[Square]) -> "Board":
        """This board with slashes, which never replace a mark."""
        return self._replace(cells={**dict.fromkeys(spots, SLASH), **self.cells})

    def in_words(self, spots: Iterable[Square] | None = None) -> str:
        """The marked squares, or the given ones, grouped by what they show."""
        groups: dict[str, list[Square]] = {}
        for spot in sorted(self.cells if spots is None else spots):
            groups.setdefault(self.cell(spot).label, []).append(spot)
        said = " ".join(f"{listed(group)}: {label}." for label, group in groups.items())
        return said or "Nothing is marked."


class Boards(ABC):
    """A game's drawings."""

    @abstractmethod
    def public(self, log: Log, seat: Seat) -> Board:
        """The board that a seat makes its public moves on."""

    def secret(self, view: View) -> Board | None:
        """The sheet that only this seat may look at."""
        return None

    @property
    def has_slashes(self) -> bool:
        """Whether players slash the squares that they have ruled out."""
        return False

    def ruled_out(self, log: Log, seat: Seat) -> frozenset[Square]:
        """The squares that the taught method slashes."""
        return frozenset()
