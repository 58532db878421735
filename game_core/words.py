"""What a game says. Sentences about players use the past tense, which suits teams too."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game_core.log import Entry, Log, Move, Seat

if TYPE_CHECKING:
    from game_core.game import Game

Names = Sequence[str]
"""The players' names, by seat."""


class Words(ABC):
    """A game's sentences."""

    @property
    def roles(self) -> Names:
        """What the seats are called when nobody has a name."""
        return ("The first side", "The second side")

    @property
    def secret_name(self) -> str:
        """What a player hides, to follow "my"."""
        return "secret"

    @abstractmethod
    def prompt(self, log: Log) -> str:
        """What the player to make a public move should do, to follow their name."""

    @abstractmethod
    def action(self, log: Log, move: Move) -> str:
        """The label of the button that confirms a public move."""

    @abstractmethod
    def told(self, entry: Entry, names: Names) -> str:
        """A public move in one short sentence: who, where, and the answer."""

    @abstractmethod
    def ending(self, log: Log, names: Names) -> str:
        """The result in a sentence, for an unfinished game too."""

    @abstractmethod
    def brief(self) -> Sequence[str]:
        """The rules in a few sentences."""

    def differences(self) -> Sequence[str]:
        """How these rules depart from the standard game, a sentence each."""
        return ()

    def lesson(self, game: "Game") -> str:
        """The last public move of a face-up example, explained."""
        return self.told(game.log[-1], self.roles)

    def reply(self, move: Move, answer: str) -> str:
        """The words in which an answer is given aloud."""
        return answer

    def reminder(self, log: Log, names: Names) -> str:
        """Anything the table should know before the next move, such as a last chance."""
        return ""

    def summaries(self, log: Log, seat: Seat) -> Mapping[str, str]:
        """What a seat may ask about its public board, with the replies."""
        return {}
