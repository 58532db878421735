"""What a game supplies. Only `answer` sees more than one seat's secrets."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from types import ModuleType
from typing import ClassVar, Self

from game_core import games
from game_core.blocks import Block
from game_core.board import Boards
from game_core.dictation import hear, hear_choice, hear_line, hear_number
from game_core.drawn_lines import read_drawn
from game_core.editor import Editor
from game_core.entries import read_entries
from game_core.errors import Refusal
from game_core.fields import Field, Fields
from game_core.grid import Grid, Square
from game_core.inputs import Input, Number, OneOf, Pick, Reading
from game_core.log import Log, Move, Result, Seat, Turn, leaders, winners_of
from game_core.steps import Step, read_squares
from game_core.view import Secrets, View
from game_core.words import Names, Words

__all__ = ["Rules", "Secrets", "View"]

_MOST_LISTED = 1000
# Each optional part, and the function that it must have.
_PARTS = {"coach": "coach_for", "checker": "checker_for", "paper": "kit"}


@dataclass(frozen=True)
class Rules(ABC):
    """A game with its options settled. Subclasses are frozen dataclasses too."""

    game_id: str
    customs: tuple[str, ...] = field(default=(), kw_only=True)
    """A table's own habits, which are printed but not enforced."""
    seats: int = field(default=2, kw_only=True)
    seat_counts: ClassVar[range] = range(2, 3)
    """How many sides can play. Where that varies, a record has a `players` line."""
    is_for_a_room: ClassVar[bool] = False
    """Whether it is played in rounds of sealed choices, as `game_core.rounds` describes."""
    suits_the_computer: ClassVar[bool] = True
    """Whether the computer makes a worthwhile opponent."""

    @property
    @abstractmethod
    def lines(self) -> Mapping[str, bool]:
        """The keys that moves are written under in a record, and whether each is secret."""

    @property
    @abstractmethod
    def words(self) -> Words:
        """How the game is spoken of."""

    @abstractmethod
    def status(self, log: Log) -> Turn | Result:
        """Whose turn it is, or how the game ended."""

    @abstractmethod
    def objection(self, view: View, move: Move) -> Refusal | None:
        """Why the seat to move may not make this move."""

    # The sides.

    @property
    def roles(self) -> tuple[str, ...]:
        """What the seats are called when nobody has a name."""
        return tuple(self.words.roles[: self.seats])

    @property
    def lead_seat(self) -> Seat:
        """The seat of the player whom the table picks at the start, to go first or to hide."""
        return 0

    def scores(self, log: Log) -> Sequence[int]:
        """Each seat's points so far, in a game that keeps score."""
        return ()

    def winners(self, log: Log) -> tuple[Seat, ...]:
        """Who won, or drew, once the game is over."""
        status = self.status(log)
        if isinstance(status, Turn) or status is Result.LOST:
            return ()
        return leaders(self.scores(log)) or winners_of(status)

    # A game on one grid sets these two, and the next two groups follow from them.

    @property
    def grid(self) -> Grid:
        """The squares, or the dots, that a move is picked from."""
        return Grid(0, 0)

    @property
    def boards(self) -> Boards:
        """How that grid is drawn."""
        return Boards()

    # What a screen shows.

    def public(self, log: Log, seat: Seat, names: Names) -> Sequence[Block]:
        """What everyone may see while this seat is to move."""
        return (self.boards.public(log, seat),)

    def private(self, view: View, names: Names) -> Sequence[Block]:
        """What only this seat may see."""
        board = self.boards.secret(view)
        return (board,) if board else ()

    # Entering a move.

    def input(self, view: View) -> Input:
        """How the seat to move enters its move."""
        turn = self.status(view.log)
        if self.editor and isinstance(turn, Turn) and turn.secret:
            return self.editor
        top, bottom = self.grid.squares[0], self.grid.squares[-self.grid.columns]
        by_column = top != bottom and self.move_at((), top) == self.move_at((), bottom)
        return Pick("column" if by_column else "square")

    def move_at(self, log: Log, spot: Square) -> Move:
        """The move that a tap on a square stands for."""
        return str(spot)

    def read_move(self, view: View, text: str) -> Reading:
        """The move that typed or dictated words name. It may still be refused."""
        match entry := self.input(view):
            case Number():
                return hear_number(text, entry)
            case OneOf():
                return hear_choice(text, entry)
            case Pick("line"):
                return hear_line(text)
        spot, question = hear(text, self.grid, column_is_enough=entry == Pick("column"))
        return Reading(self.move_at(view.log, spot) if spot else None, question)

    def moves(self, view: View) -> Sequence[Move]:
        """The legal moves, where they are few enough to list."""
        match self.input(view):
            case Number(_, least, most, _):
                names = map(str, range(least, most + 1) if most - least < _MOST_LISTED else ())
            case OneOf(options):
                names = map(str, dict(options))
            case entry:
                names = map(str, self.grid.lines if entry == Pick("line") else self.grid.squares)
        return [name for name in names if self.objection(view, name) is None]

    def random_move(self, view: View, random: Random) -> Move:
        """A legal move, each as likely as any other."""
        moves, entry = self.moves(view), self.input(view)
        if not moves and isinstance(entry, Number):
            return str(random.randint(entry.least, entry.most))
        return random.choice(moves)

    # Secrets.

    @property
    def editor(self) -> Editor | None:
        """How a secret move is drawn on a grid."""
        return None

    @property
    def can_follow(self) -> bool:
        """Whether play can go on with a secret unknown, each answer being heard instead."""
        return self.editor is not None

    def answer(self, log: Log, secrets: Secrets, move: Move) -> str | None:
        """The true answer to a public move, or None when it rests on an unknown secret."""
        return ""

    def answers(self, log: Log) -> Sequence[str]:
        """The answers that the next public move may be given."""
        return ("",)

    def false_answer(self, move: Move, stated: str, true: str) -> Refusal:
        """The objection to an answer that the secret contradicts."""
        return Refusal("false_answer", f"{move} takes no answer.", "ending")

    def contradiction(self, log: Log) -> Refusal | None:
        """Why no secret could have produced these answers."""
        return None

    def forced_move(self, view: View) -> Move | None:
        """A public move that nobody has a say in."""
        return None

    def may_revise(self, log: Log) -> bool:
        """Whether a seat may still change its latest secret move."""
        return False

    # The record format.

    @property
    def known_keys(self) -> Sequence[str]:
        """Every key that a record of this game may use."""
        return tuple(self.lines)

    def configured(self, fields: Fields) -> Self:
        """These rules with the options that the fields state."""
        return self

    def fitted_to(self, fields: Fields) -> Self:
        """These rules as the record's lines of moves need them, for a lone search, say."""
        return self

    def options(self) -> Mapping[str, str]:
        """The options that differ from the standard game, as a record writes them."""
        return {}

    def read_line(self, line: Field) -> Sequence[Step]:
        """The moves on one line of a record, taken to be of the same kind as the first move."""
        entry = self.input(View(self, (), 0))
        if isinstance(entry, Number | OneOf):
            return read_entries(line, entry)
        if entry == Pick("line"):
            return read_drawn([line], from_the_start=False)
        return read_squares(line, answers={})

    def read_lines(self, lines: Sequence[Field]) -> Sequence[Step]:
        """The moves on all the lines of one key."""
        return [step for line in lines for step in self.read_line(line)]

    def read_key(self, key: str, fields: Fields) -> Sequence[Step]:
        """The moves under one key. A move may take in other lines of the record."""
        return self.read_lines(fields.every(key))

    def write_key(self, key: str, steps: Sequence[Step]) -> Mapping[str, str]:
        """The moves under one key, as lines of a record."""
        joiner = ", " if any(step.answer for step in steps) else " "
        return {key: joiner.join([f"{move} {said}" if said else move for move, said, _ in steps])}

    def is_written_ahead(self, key: str) -> bool:
        """Whether a key may hold moves that play has not reached, as a secret route does."""
        return self.lines[key] and self.can_follow

    def part(self, name: str) -> ModuleType | None:
        """Where "coach", "checker" or "paper" is: with the rules, or beside them, on demand."""
        home = sys.modules.get(type(self).__module__)
        if hasattr(home, _PARTS[name]):
            return home
        if not (home and home.__package__) or home.__package__ == games.__name__:
            return None
        path = f"{home.__package__}.{name}"
        try:
            return import_module(path)
        except ModuleNotFoundError as error:
            # In the browser a part that exists but is not yet fetched raises a subclass.
            if type(error) is ModuleNotFoundError and error.name == path:
                return None
            raise
