"""How long a search takes, by three ways of searching."""

from collections import Counter
from math import comb
from random import Random

from game_core.coach import Figures, percent
from game_core.games.fleet.answers import MISS, answer_to
from game_core.games.fleet.coach.players import gentle_choices
from game_core.games.fleet.coach.survey import calls_needed
from game_core.games.fleet.dealing import deal
from game_core.games.fleet.presets import STANDARD_CALL_LIMIT
from game_core.games.fleet.rules import FleetRules
from game_core.grid import Square
from game_core.log import Entry, Log, Turn

_TRIAL_GAMES = 2000
_LONGER_LIMITS = (24, 30)


def figures(rules: FleetRules) -> Figures:
    """Exact for random and likeliest calls, and simulated for following up hits."""
    preset, limit = rules.preset, STANDARD_CALL_LIMIT
    blind, gentle, sharp = _at_random(rules), _following_up(rules), calls_needed(rules)
    ways = {"At random": blind, "Following up hits": gentle, "Always the likeliest square": sharp}
    lesson = (
        f"Following up your hits saves about {_mean(blind) - _mean(gentle):.0f} {preset.calls}. "
        f"Working out the odds saves only about {_mean(gentle) - _mean(sharp):.0f} more."
    )
    if rules.touching:
        longer = " and ".join(f"{_within(sharp, calls)} with {calls}" for calls in _LONGER_LIMITS)
        lesson += (
            f" The cooperative game is hard: even the likeliest square wins just "
            f"{_within(sharp, limit)} of games with {limit} {preset.calls}. That rises to {longer}."
        )
    return Figures(
        f"How many {preset.calls} does it take?",
        ("Way of choosing", "On average", f"Done within {limit}"),
        [(way, f"{_mean(needed):.0f}", _within(needed, limit)) for way, needed in ways.items()],
        lesson,
        f"The first and last rows are exact, over all {sharp.total():,} layouts. "
        f"The middle row comes from {_TRIAL_GAMES:,} trial games.",
    )


def _mean(needed: Counter[int]) -> float:
    return sum(calls * games for calls, games in needed.items()) / needed.total()


def _within(needed: Counter[int], limit: int) -> str:
    return percent(sum(games for calls, games in needed.items() if calls <= limit), needed.total())


def _at_random(rules: FleetRules) -> Counter[int]:
    """The last hit falls on some call, and the others anywhere before it."""
    hidden = sum(rules.ships)
    return Counter({last: comb(last - 1, hidden - 1) for last in range(1, rules.size**2 + 1)})


def _following_up(rules: FleetRules) -> Counter[int]:
    random = Random(1)
    return Counter(_gentle_game(rules, random) for _ in range(_TRIAL_GAMES))


def _gentle_game(rules: FleetRules, random: Random) -> int:
    layout = deal(rules.grid, rules.ships, rules.touching, random)
    calls: Log = ()
    called: set[Square] = set()
    hidden = sum(rules.ships)
    while hidden:
        spot = random.choice(gentle_choices(rules, calls))
        answer = answer_to(layout, called, spot)
        calls += (Entry(Turn(0, "calls"), str(spot), answer),)
        called.add(spot)
        hidden -= answer != MISS
    return len(calls)
