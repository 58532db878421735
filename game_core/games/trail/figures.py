"""The chance of a catch, found by playing the two minimax tables against each other."""

from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from game_core.coach import Figures, percent
from game_core.games.trail.coach.minimax import Spots, odds
from game_core.games.trail.course import HIDER, MAP, ROUNDS, SEARCHERS, SIGHTING_ROUND
from game_core.grid import Square, square

_SIGHTINGS = {"in a corner": "A1", "on an edge": "B1", "in the center": "B2"}


def figures() -> Figures:
    """Every figure is exact."""
    whole = catch_chance(None)
    blind = 1 - (1 - Fraction(1, len(MAP.squares))) ** ROUNDS
    after = {where: catch_chance(square(name)) for where, name in _SIGHTINGS.items()}
    return Figures(
        "How often is the token caught?",
        ("When", "Caught"),
        [
            ("A whole game of random guesses", _percent(blind)),
            ("A whole game, played perfectly", _percent(whole)),
            *((f"After a sighting {where}", _percent(chance)) for where, chance in after.items()),
        ],
        f"Good guessing catches the token about {float(whole / blind):.0f} times as often as luck "
        f"does. A hider is safest when seen {min(after, key=after.__getitem__)}, but searchers "
        "who know that will guess there first.",
        "The figures are exact. All but the first are for perfect play on both sides.",
    )


@cache
def catch_chance(seen: Square | None) -> Fraction:
    """With best play on both sides: from a sighting, or for the whole game."""
    return _caught(seen, (), {seen: Fraction(1)} if seen else _shares(odds(HIDER, None, ())))


def _caught(seen: Square | None, guesses: Spots, token: Mapping[Square, Fraction]) -> Fraction:
    """`token` holds the chance of being uncaught on each square."""
    if len(guesses) == (ROUNDS - SIGHTING_ROUND if seen else SIGHTING_ROUND):
        later = () if seen else (chance * catch_chance(spot) for spot, chance in token.items())
        return sum(later, Fraction())
    moved: dict[Square, Fraction] = {}
    for spot, chance in token.items():
        for step, share in _shares(odds(HIDER, seen, guesses, (spot,))).items():
            moved[step] = moved.get(step, Fraction()) + chance * share
    total = Fraction()
    for guess, share in _shares(odds(SEARCHERS, seen, guesses)).items():
        missed = {spot: chance for spot, chance in moved.items() if spot != guess}
        total += share * (moved.get(guess, 0) + _caught(seen, (*guesses, guess), missed))
    return total


def _shares(weights: Mapping[Square, int]) -> dict[Square, Fraction]:
    return {spot: Fraction(weight, sum(weights.values())) for spot, weight in weights.items()}


def _percent(chance: Fraction) -> str:
    return percent(chance.numerator, chance.denominator)
