"""Playing a record's moves in their turns, as far as they go."""

from collections.abc import Iterator
from typing import NamedTuple

from game_core.errors import IllegalMoveError, Refusal
from game_core.game import Game
from game_core.log import UNKNOWN, Turn
from game_core.record import Record
from game_core.steps import Step


class Attempt(NamedTuple):
    """One move of a record and what came of it. A refused move leaves `game` as it was."""

    game: Game
    key: str
    position: int
    """Where the step stands among its key's steps."""
    step: Step
    refusal: Refusal | None = None


def attempts(record: Record) -> Iterator[Attempt]:
    """Each move in playing order. A refusal that costs something is the last."""
    game = Game(record.rules)
    used = dict.fromkeys(record.rules.lines, 0)
    while (turn := game.turn) and (step := _next_step(record, game, turn, used[turn.key])):
        refusal = None
        try:
            game = game.play(step.move, step.answer)
        except IllegalMoveError as error:
            refusal = error.refusal
        yield Attempt(game, turn.key, used[turn.key], step, refusal)
        if refusal and refusal.on_paper != "costs nothing":
            return
        used[turn.key] += 1
    for key, secret in record.rules.lines.items():
        if not secret and (left := record.lines.get(key, ())[used[key] :]):
            yield Attempt(game, key, used[key], left[0], _unreached(game, left[0]))
            return


def replay(record: Record) -> Game:
    """The game after the record's moves, up to the first that cannot be played."""
    played = list(attempts(record))
    return played[-1].game if played else Game(record.rules)


def _next_step(record: Record, game: Game, turn: Turn, position: int) -> Step | None:
    if turn.secret and turn.key not in record.lines:
        return Step(UNKNOWN)
    stated = record.lines.get(turn.key, ())
    if position < len(stated):
        return stated[position]
    forced = game.forced_move()
    return Step(forced) if forced else None


def _unreached(game: Game, step: Step) -> Refusal:
    if game.turn is None:
        return Refusal("game_over", f"{step.move} comes after the end of the game.", "ending")
    reason = f"{step.move} cannot be played yet: “{game.turn.key}” is too short for it."
    return Refusal("unreached", reason, "ending")
