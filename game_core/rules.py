"""What a game supplies. Only `answer` sees more than one seat's secrets."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, NamedTuple, Self

from game_core.errors import Refusal
from game_core.fields import Field, Fields
from game_core.grid import Grid, Square
from game_core.log import Log, Move, Result, Seat, Turn
from game_core.steps import Step, read_squares

if TYPE_CHECKING:
    from game_core.board import Boards
    from game_core.editor import Editor
    from game_core.words import Words

Secrets = tuple[tuple[Move, ...], ...]
"""Each seat's secret moves, in order."""


class View(NamedTuple):
    """All that one seat may know: the public log and its own secret moves."""

    rules: "Rules"
    log: Log
    seat: Seat
    secrets: tuple[Move, ...] = ()


@dataclass(frozen=True)
class Rules(ABC):
    """A game with its options settled. Subclasses are frozen dataclasses too."""

    game_id: str
    customs: tuple[str, ...] = field(default=(), kw_only=True)
    """A table's own habits, which are printed but not enforced."""

    @property
    @abstractmethod
    def grid(self) -> Grid:
        """The size of the board."""

    @property
    @abstractmethod
    def lines(self) -> Mapping[str, bool]:
        """The keys that moves are written under in a record, and whether each is secret."""

    @property
    @abstractmethod
    def words(self) -> "Words":
        """How the game is spoken of."""

    @property
    @abstractmethod
    def boards(self) -> "Boards":
        """How the game is drawn."""

    @abstractmethod
    def status(self, log: Log) -> Turn | Result:
        """Whose turn it is, or how the game ended."""

    @abstractmethod
    def objection(self, view: View, move: Move) -> Refusal | None:
        """Why the seat to move may not make this move."""

    def moves(self, view: View) -> Sequence[Move]:
        """The legal moves that are single squares."""
        names = map(str, self.grid.squares)
        return [name for name in names if self.objection(view, name) is None]

    def random_move(self, view: View, random: Random) -> Move:
        """A legal move, each as likely as any other."""
        return random.choice(self.moves(view))

    @property
    def moves_by_column(self) -> bool:
        """Whether every square of a column stands for the same move."""
        top, bottom = self.grid.squares[0], self.grid.squares[-self.grid.columns]
        return self.move_at((), top) == self.move_at((), bottom)

    def move_at(self, log: Log, spot: Square) -> Move:
        """The public move that a tap on a square stands for."""
        return str(spot)

    # Games with secrets override the rest of the play methods.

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
        """A public move that the seat's own secret dictates."""
        return None

    @property
    def editor(self) -> "Editor | None":
        """How a secret move is tapped in."""
        return None

    @property
    def lead_seat(self) -> Seat:
        """The seat of the player whom the table picks at the start, to go first or to hide."""
        return 0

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
        """The moves on one line of a record."""
        return read_squares(line, answers={})

    def part(self, name: str) -> ModuleType | None:
        """An optional part of the game's folder, loaded on demand: "coach", "checker", "paper"."""
        path = f"{type(self).__module__.rpartition('.')[0]}.{name}"
        try:
            return import_module(path)
        except ModuleNotFoundError as error:
            # In the browser a part that exists but is not yet fetched raises a subclass.
            if type(error) is ModuleNotFoundError and error.name == path:
                return None
            raise
