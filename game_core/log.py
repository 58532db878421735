"""The score sheet's vocabulary: turns, entries and results."""

from enum import StrEnum
from typing import NamedTuple

Seat = int
SEATS = (0, 1)

Move = str
"""A square's name, or whatever else a game writes in its record."""

UNKNOWN = "?"
"""A secret move that was made on somebody else's paper."""


class Turn(NamedTuple):
    """Who moves next, and on which line of the record the move is written."""

    seat: Seat
    key: str
    secret: bool = False


class Entry(NamedTuple):
    """What everyone at the table knows of one move. A secret move shows only that it was made."""

    turn: Turn
    move: Move = ""
    answer: str = ""


Log = tuple[Entry, ...]


class Result(StrEnum):
    """How a game came out."""

    FIRST = "first"
    SECOND = "second"
    DRAW = "draw"
    SHARED = "shared"
    FOUND = "found"
    NOT_FOUND = "not-found"
    CAUGHT = "caught"
    ESCAPED = "escaped"
    VOID = "void"
    UNFINISHED = "unfinished"


def spoken(log: Log, seat: Seat | None = None) -> Log:
    """The entries that were said aloud, by one seat or by any."""
    return tuple(
        entry for entry in log if not entry.turn.secret and seat in (None, entry.turn.seat)
    )


def other(seat: Seat) -> Seat:
    """The seat across the table."""
    return 1 - seat
