"""One side's smart sheet. The other side has paper or a phone, and speech is the only link."""

from game_core.log import Seat
from game_core.record import write_rules
from game_core.rules import Rules
from game_table.way import Way
from game_table.ways.companion.actions import Companion


def begin(rules: Rules, names: tuple[str, str], seat: Seat) -> Way:
    """A new game, with this phone in one seat."""
    return Companion(rules_text=write_rules(rules), names=names, seat=seat)
