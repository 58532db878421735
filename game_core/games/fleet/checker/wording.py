"""The checker's phrases for marks, and the causes that need no square to explain them."""

from game_core.checker.diagnosis import Cause
from game_core.games.fleet.answers import MISS, sunk_size
from game_core.games.fleet.checker.evidence import REPEAT
from game_core.games.fleet.rules import FleetRules

MISWRITTEN = Cause("miswritten", "The answer was misheard, or written down wrong.")
UNWRITTEN = Cause("unwritten", "One side did not write a turn down.")
SLASH_AS_MISS = Cause("slash_as_miss", "A slash was read as a miss, or a miss as a slash.")
WRONG_STARTER = Cause("wrong_starter", "The two sides are entered the wrong way round.")


def pencil(rules: FleetRules, answer: str | None) -> str:
    """An answer as it is marked on a grid: "M", "H", "H with size 2"."""
    if answer in (None, REPEAT):
        return "“repeat”" if answer else "no answer"
    size = sunk_size(answer or "")
    return "M" if answer == MISS else "H" + f" with {rules.preset.size} {size}" * bool(size)


def other_rules(how: str) -> Cause:
    """The cause that adjacent tables bring about."""
    return Cause("other_rules", f"The other game’s rules crept in: {how}.")


def unannounced(rules: FleetRules) -> Cause:
    """A plain "hit" for a ship's last square."""
    preset = rules.preset
    return Cause("unannounced", f"A {preset.ship} was {preset.sunk}, but nobody announced it.")


def merged(rules: FleetRules, peeks: bool = False) -> Cause:
    """Two ships counted as one."""
    return Cause("merged", f"Two touching {rules.preset.ship}s were taken for one.", peeks)
