"""Counting exactly the layouts that fit one side's answers, without listing them.

All ships but the last are placed one by one. The last ship's placements are the lanes of one
big integer, so a single `&` tries them all and a single `+` tallies them all.
"""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game_core.coach import Chances
from game_core.games.fleet.answers import hits_in
from game_core.games.fleet.layout import Ship
from game_core.games.fleet.placements import Placement, agreeing, mask_of, placements
from game_core.games.fleet.rules import FleetRules
from game_core.grid import Grid, Square, square
from game_core.log import Log

MOST_LAYOUTS = 1_000_000
_LANE = MOST_LAYOUTS.bit_length() + 1


class Census(NamedTuple):
    """The layouts that fit some calls."""

    layouts: int
    ships: Mapping[Ship, int]
    """Every ship that one of them has, and how many have it."""
    counts: Mapping[Square, int]
    """For every square, how many of them cover it."""
    tried: frozenset[Square]

    @property
    def chances(self) -> Chances:
        """The chance of a hit on each square that has not been tried."""
        untried = {spot: count for spot, count in self.counts.items() if spot not in self.tried}
        return Chances(untried, self.layouts)

    def through(self, spot: Square) -> list[Ship]:
        """The ships that may lie on a square, likeliest first."""
        return sorted((ship for ship in self.ships if spot in ship), key=lambda s: -self.ships[s])


class _TooManyError(Exception):
    """The count has passed the limit."""


def is_countable(rules: FleetRules) -> bool:
    """Whether the rules allow no more than `MOST_LAYOUTS` layouts."""
    return _census(rules.grid, rules.ships, rules.touching, ()) is not None


def census(rules: FleetRules, calls: Log) -> Census:
    """The layouts that give these answers in this order. The rules must be countable."""
    found = _census(rules.grid, rules.ships, rules.touching, calls)
    if found is None:
        raise ValueError(f"More than {MOST_LAYOUTS:,} layouts fit.")
    return found


@lru_cache(maxsize=16)
def _census(grid: Grid, sizes: tuple[int, ...], touching: bool, calls: Log) -> Census | None:
    try:
        layouts, ships = _count(grid, sizes, touching, calls)
    except _TooManyError:
        return None
    counts = dict.fromkeys(grid.squares, 0)
    for ship, count in ships.items():
        for spot in ship:
            counts[spot] += count
    return Census(layouts, ships, counts, frozenset(square(call.move) for call in calls))


def _count(
    grid: Grid, sizes: tuple[int, ...], touching: bool, calls: Log
) -> tuple[int, Counter[Ship]]:
    fitting = {size: agreeing(placements(grid, size, touching), calls) for size in set(sizes)}
    *leading, last = sizes
    finals = placements(grid, last, touching)
    lanes, leaves, covering = _lanes(grid, sizes, touching)
    options = [[(each.mask, each.reach, leaves[each.mask]) for each in fitting[s]] for s in leading]
    weights = [[0] * len(choices) for choices in options]
    layouts = tally = 0

    def place(placed: int, first: int, denied: int, bare: int, free: int) -> None:
        """`bare` holds the hits that no ship covers yet; `free`, the last ship's open lanes."""
        nonlocal layouts, tally
        if placed == len(leading):
            free &= covering.get(bare, 0)
            layouts += free.bit_count()
            tally += free
            return
        room, weight = sum(sizes[placed + 1 :]), weights[placed]
        # Ships of one size are taken in order, so that swapping them is not a new layout.
        twin_follows = sizes[placed + 1] == sizes[placed]
        for index, (mask, reach, left) in enumerate(options[placed][first:], first):
            if mask & denied or not free & left:
                continue
            still_bare = bare & ~mask
            if not still_bare & reach and still_bare.bit_count() <= room:
                before, after = layouts, index + 1 if twin_follows else 0
                place(placed + 1, after, denied | reach, still_bare, free & left)
                weight[index] += layouts - before
        if layouts > MOST_LAYOUTS:
            raise _TooManyError

    place(0, 0, 0, mask_of(grid, hits_in(calls)), sum(lanes[each.mask] for each in fitting[last]))
    ships = Counter[Ship]()
    for size, weight in zip(leading, weights, strict=True):
        for each, count in zip(fitting[size], weight, strict=True):
            ships[each.squares] += count
    for index, each in enumerate(finals):
        ships[each.squares] += (tally >> index * _LANE) % (1 << _LANE)
    return layouts, +ships


class _Lanes(NamedTuple):
    """Sets of the last ship's placements. Every key is a mask of squares."""

    own: dict[int, int]
    left_by: dict[int, int]
    """Those that an earlier ship leaves open."""
    covering: dict[int, int]
    """Those that cover all of some squares."""


@lru_cache(maxsize=4)
def _lanes(grid: Grid, sizes: tuple[int, ...], touching: bool) -> _Lanes:
    finals = placements(grid, sizes[-1], touching)
    own = {each.mask: 1 << index * _LANE for index, each in enumerate(finals)}

    def left_by(earlier: Placement) -> int:
        later = finals[finals.index(earlier) :] if earlier.mask in own else finals
        return sum(own[each.mask] for each in later if not each.mask & earlier.reach)

    covering = {0: sum(own.values())}
    for mask, lane in own.items():
        part = mask
        while part:
            covering[part] = covering.get(part, 0) | lane
            part = (part - 1) & mask
    leading = (each for size in set(sizes[:-1]) for each in placements(grid, size, touching))
    return _Lanes(own, {each.mask: left_by(each) for each in leading}, covering)
