"""Random layouts, every legal one as likely as any other."""

from collections.abc import Sequence
from random import Random

from game_core.games.fleet.layout import Layout
from game_core.games.fleet.placements import Placement, placements
from game_core.grid import Grid

_THROWS = 3000

_Options = Sequence[Sequence[Placement]]


def deal(grid: Grid, ships: Sequence[int], touching: bool, random: Random) -> Layout:
    """Throw whole fleets until one is legal. A crowded grid has few layouts, so count those."""
    options = [placements(grid, size, touching) for size in ships]
    for _ in range(_THROWS):
        if layout := _throw(options, random):
            return layout
    return _pick_by_counting(options, random)


def _throw(options: _Options, random: Random) -> Layout:
    # One clash spoils the whole throw. Moving just that ship would favor some layouts.
    layout, denied = [], 0
    for choices in options:
        ship, mask, reach = random.choice(choices)
        if mask & denied:
            return ()
        layout.append(ship)
        denied |= reach
    return tuple(layout)


def _pick_by_counting(options: _Options, random: Random) -> Layout:
    counts: dict[tuple[int, int], int] = {}

    def ways(placed: int, denied: int) -> int:
        if placed == len(options):
            return 1
        if (placed, denied) not in counts:
            counts[placed, denied] = sum(
                ways(placed + 1, denied | reach)
                for _, mask, reach in options[placed]
                if not mask & denied
            )
        return counts[placed, denied]

    layout, denied = [], 0
    for placed, choices in enumerate(options, 1):
        free = [choice for choice in choices if not choice.mask & denied]
        [choice] = random.choices(free, [ways(placed, denied | each.reach) for each in free])
        layout.append(choice.squares)
        denied |= choice.reach
    return tuple(layout)
