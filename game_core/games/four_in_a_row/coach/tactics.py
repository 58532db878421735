"""What anyone can see in a position by looking one move ahead."""

from typing import NamedTuple

from game_core.games.four_in_a_row.position import MARKS, Marks, landings, line_made
from game_core.grid import Square
from game_core.log import Seat, other


class Tactics(NamedTuple):
    """A position, from the seat that is to move."""

    marks: Marks
    seat: Seat

    @property
    def mine(self) -> str:
        """The mark of the seat to move."""
        return MARKS[self.seat]

    @property
    def theirs(self) -> str:
        """The other seat's mark."""
        return MARKS[other(self.seat)]

    @property
    def landings(self) -> list[Square]:
        """Every legal move."""
        return landings(self.marks)

    @property
    def wins(self) -> list[Square]:
        """The moves that win at once."""
        return [spot for spot in self.landings if line_made(self.marks, spot, self.seat)]

    @property
    def blocks(self) -> list[Square]:
        """The squares on which the other seat would win at once."""
        return Tactics(self.marks, other(self.seat)).wins

    @property
    def steps_up(self) -> list[Square]:
        """The moves that let the other seat win on the square above."""
        return [spot for spot in self.landings if above(spot) in self.after(spot).wins]

    @property
    def quiet(self) -> list[Square]:
        """The moves that are no step up."""
        steps_up = self.steps_up
        return [spot for spot in self.landings if spot not in steps_up]

    def after(self, spot: Square) -> "Tactics":
        """The position that a move leaves to the other seat."""
        return Tactics({**self.marks, spot: self.seat}, other(self.seat))


def above(spot: Square) -> Square:
    """The square that a mark opens up, which may be off the grid."""
    return Square(spot.row - 1, spot.column)
