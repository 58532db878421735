"""The score sheet's vocabulary: turns, entries and results."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

Seat = int
SEATS = (0, 1)
"""The seats of a game for two."""
MOST_SEATS = 8
DEALER = MOST_SEATS
"""The seat that nobody holds: it deals what no side may see, and opens sealed choices."""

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
    WON = "won"
    SHARED = "shared"
    LOST = "lost"
    FOUND = "found"
    NOT_FOUND = "not-found"
    CAUGHT = "caught"
    ESCAPED = "escaped"
    VOID = "void"
    UNFINISHED = "unfinished"


_WINNERS = {
    **dict.fromkeys((Result.FIRST, Result.WON, Result.FOUND, Result.CAUGHT), SEATS[:1]),
    **dict.fromkeys((Result.SECOND, Result.ESCAPED), SEATS[1:]),
    **dict.fromkeys((Result.DRAW, Result.SHARED), SEATS),
}


def winners_of(result: Result) -> tuple[Seat, ...]:
    """Whom a result names, in a game for one or two."""
    return _WINNERS.get(result, ())


def leaders(scores: Sequence[int] | Sequence[tuple[int, ...]]) -> tuple[Seat, ...]:
    """The seats with the highest score. A tuple is a score and what settles its ties."""
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


def result_of(winners: Sequence[Seat], seats: int) -> Result:
    """Two sides end in first, second or draw, and any other number in won or shared."""
    if not winners:
        return Result.LOST
    if seats != len(SEATS):
        return Result.SHARED if winners[1:] else Result.WON
    return Result.DRAW if winners[1:] else (Result.FIRST, Result.SECOND)[winners[0]]


def spoken(log: Log, seat: Seat | None = None) -> Log:
    """The entries that were said aloud, by one seat or by any."""
    if seat is None:
        return tuple([entry for entry in log if not entry.turn.secret])
    return tuple([entry for entry in log if entry.turn.seat == seat and not entry.turn.secret])


def other(seat: Seat) -> Seat:
    """The seat across the table, in a game for two."""
    return 1 - seat
