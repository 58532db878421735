"""How each answer narrowed a side's search."""

from game_core.coach import Narrowing, Review
from game_core.games.fleet.coach.counting import census, is_countable
from game_core.games.fleet.rules import FleetRules
from game_core.log import SEATS, Log, spoken
from game_core.words import Names


def review(rules: FleetRules, log: Log, names: Names) -> Review | None:
    """The turning point is the answer that left the smallest share of the layouts before it."""
    sides = {seat: calls for seat in SEATS if (calls := spoken(log, seat))}
    if not sides or not is_countable(rules):
        return None
    left = {
        seat: [census(rules, calls[:count]).layouts for count in range(len(calls) + 1)]
        for seat, calls in sides.items()
    }
    if not all(counts[-1] for counts in left.values()):
        return None
    # A winner's story comes first, and the call that ends a search is no turning point.
    winners = [seat for seat in sides if rules.has_found_all(log, seat)]
    _, step, turner = min(
        (left[seat][step + 1] / left[seat][step], step, seat)
        for seat in winners or sides
        for step in range(max(1, len(sides[seat]) - (seat in winners)))
    )
    searches = [
        Narrowing(
            names[seat],
            left[seat][0],
            [
                (f"{call.move}, {rules.words.answer(call.answer)}", count)
                for call, count in zip(calls, left[seat][1:], strict=True)
            ],
            step if seat == turner else None,
        )
        for seat, calls in sides.items()
    ]
    before, after = left[turner][step : step + 2]
    turning_point = (
        f"The turning point was {rules.preset.call} {step + 1}. "
        f"{rules.words.told(sides[turner][step], names)} "
        f"That cut the possible layouts from {before:,} to {after:,}."
    )
    return Review("Layouts still possible", searches, turning_point)
