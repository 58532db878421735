"""Every place a ship can lie, as bit masks, and the search for a layout that fits a log."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from game_core.games.fleet.answers import HIT, sunk
from game_core.games.fleet.layout import Ship
from game_core.grid import Grid, Square, square
from game_core.log import Log


class Placement(NamedTuple):
    """One ship in one place."""

    squares: Ship
    mask: int
    reach: int
    """The squares that it denies to other ships."""


def mask_of(grid: Grid, spots: Iterable[Square]) -> int:
    """One bit a square, in reading order."""
    return sum(1 << (row * grid.columns + column) for row, column in set(spots))


@cache
def placements(grid: Grid, length: int, touching: bool) -> tuple[Placement, ...]:
    """Everywhere a ship of this length fits on an empty grid."""
    ships = {
        tuple(Square(row + down * n, column + across * n) for n in range(length))
        for row, column in grid.squares
        for down, across in ((0, 1), (1, 0))
    }
    return tuple(
        Placement(
            ship,
            mask_of(grid, ship),
            mask_of(grid, ship if touching else (*ship, *grid.around(ship))),
        )
        for ship in sorted(ships)
        if grid.holds(ship[-1])
    )


def agreeing(options: Iterable[Placement], calls: Log) -> list[Placement]:
    """The placements whose own squares would have been answered as they were, in that order."""
    heard = {square(call.move): (order, call.answer) for order, call in enumerate(calls)}

    def agrees(ship: Ship) -> bool:
        answers = [answer for _, answer in sorted(heard[spot] for spot in ship if spot in heard)]
        return answers == [*[HIT] * (len(ship) - 1), sunk(len(ship))][: len(answers)]

    return [option for option in options if agrees(option.squares)]


def any_layout(grid: Grid, ships: Sequence[int], touching: bool, calls: Log = ()) -> bool:
    """Whether some legal layout gives these answers to one side's calls."""
    options = {size: agreeing(placements(grid, size, touching), calls) for size in set(ships)}
    hits = mask_of(grid, (square(call.move) for call in calls if call.answer != "miss"))
    dead_ends: set[tuple[tuple[int, ...], int, int]] = set()

    def completes(sizes: tuple[int, ...], denied: int, bare: int) -> bool:
        if not sizes or bare & denied or bare.bit_count() > sum(sizes):
            return not bare
        if (sizes, denied, bare) in dead_ends:
            return False
        # Some ship must cover the first bare hit. With none left, the longest goes next.
        wanted = bare & -bare
        for size in set(sizes) if wanted else sizes[:1]:
            rest = sizes[: sizes.index(size)] + sizes[sizes.index(size) + 1 :]
            for _, mask, reach in options[size]:
                fits = not mask & denied and mask & wanted == wanted
                if fits and completes(rest, denied | reach, bare & ~mask):
                    return True
        dead_ends.add((sizes, denied, bare))
        return False

    return completes(tuple(sorted(ships, reverse=True)), 0, hits)
