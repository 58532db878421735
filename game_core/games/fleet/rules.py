"""The fleet engine: placing, calling and the endings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Self

from game_core.errors import Refusal
from game_core.fields import Field, Fields
from game_core.games.fleet import answers as said
from game_core.games.fleet.boards import FleetBoards
from game_core.games.fleet.dealing import deal
from game_core.games.fleet.editor import FleetEditor
from game_core.games.fleet.layout import (
    PRACTICE_LAYOUT,
    layout_faults,
    layout_of,
    read_layout,
    write_layout,
)
from game_core.games.fleet.options import house_rule_options, read_options, write_options
from game_core.games.fleet.placements import answers_fit
from game_core.games.fleet.presets import STANDARD_SHIPS, STANDARD_SIZE, Preset
from game_core.games.fleet.words import FleetWords
from game_core.grid import Grid, square
from game_core.log import SEATS, UNKNOWN, Log, Move, Result, Seat, Turn, other, spoken
from game_core.rules import Rules, Secrets, View
from game_core.steps import Step, read_moves

_DUEL_PLACING = (Turn(0, "fleet 1", secret=True), Turn(1, "fleet 2", secret=True))
_LONE_PLACING = (Turn(1, "fleet", secret=True),)


@dataclass(frozen=True)
class FleetRules(Rules):
    """Seat 0 calls first. In a one-sided search it makes every call, and seat 1 hides."""

    preset: Preset
    touching: bool
    equal_turns: bool
    size: int = STANDARD_SIZE
    ships: tuple[int, ...] = STANDARD_SHIPS
    two_sided: bool = True
    call_limit: int = 0
    """Set in the cooperative game alone."""

    @property
    def grid(self) -> Grid:
        return Grid(self.size, self.size)

    @property
    def placing(self) -> tuple[Turn, ...]:
        """The turns that come before the first call."""
        return _DUEL_PLACING if self.two_sided else _LONE_PLACING

    @property
    def lines(self) -> Mapping[str, bool]:
        return {turn.key: True for turn in self.placing} | {"calls": False}

    @property
    def words(self) -> FleetWords:
        return FleetWords(self)

    @property
    def boards(self) -> FleetBoards:
        return FleetBoards(self)

    @property
    def editor(self) -> FleetEditor:
        return FleetEditor(self)

    @property
    def lead_seat(self) -> Seat:
        return 1 if self.call_limit else 0

    def may_revise(self, log: Log) -> bool:
        return len(log) <= len(self.placing)

    def has_found_all(self, log: Log, seat: Seat) -> bool:
        """Whether a side has hit every hidden square."""
        return _hits_by_seat(log)[seat] >= sum(self.ships)

    def status(self, log: Log) -> Turn | Result:
        calls = len(log) - len(self.placing)
        if calls < 0:
            return self.placing[len(log)]
        first, second = (hits >= sum(self.ships) for hits in _hits_by_seat(log))
        if not self.two_sided:
            if first:
                return Result.FOUND
            return Result.NOT_FOUND if 0 < self.call_limit <= calls else Turn(0, "calls")
        if not (first or second) or (self.equal_turns and calls % 2):
            return Turn(calls % 2, "calls")
        if first and second:
            return self.preset.tie
        return Result.FIRST if first else Result.SECOND

    def objection(self, view: View, move: Move) -> Refusal | None:
        if len(view.log) < len(self.placing):
            return next(iter(layout_faults(self, layout_of(move))), None)
        spot = square(move)
        if not self.grid.holds(spot):
            reason = f"{spot} is off the grid, which runs from {self.grid.extent}."
            return Refusal("off_grid", reason, "calling", (spot,))
        if any(entry.move == move and entry.turn.seat == view.seat for entry in view.log):
            reason = f"{spot} was {self.preset.called} before. That costs nothing: pick another."
            return Refusal("repeat", reason, "calling", (spot,), "costs nothing")
        return None

    def moves(self, view: View) -> Sequence[Move]:
        return super().moves(view) if len(view.log) >= len(self.placing) else ()

    def random_move(self, view: View, random: Random) -> Move:
        if len(view.log) >= len(self.placing):
            return super().random_move(view, random)
        while True:
            move = write_layout(deal(self.grid, self.ships, self.touching, random))
            if move != PRACTICE_LAYOUT:
                return move

    def answer(self, log: Log, secrets: Secrets, move: Move) -> str | None:
        caller = len(log) % 2 if self.two_sided else 0
        [layout] = secrets[other(caller)]
        if layout == UNKNOWN:
            return None
        called = {square(call.move) for call in spoken(log, caller)}
        return said.answer_to(layout_of(layout), called, square(move))

    def answers(self, log: Log) -> Sequence[str]:
        return (said.MISS, said.HIT, *map(said.sunk, sorted(set(self.ships))))

    def false_answer(self, move: Move, stated: str, true: str) -> Refusal:
        reason = f"{move} is written as “{stated}”, but the layout gives “{true}”."
        return Refusal("false_answer", reason, "answers", (square(move),))

    def contradiction(self, log: Log) -> Refusal | None:
        calls = spoken(log, log[-1].turn.seat) if log else ()
        if not calls or answers_fit(self.grid, self.ships, self.touching, calls) is not False:
            return None
        _, move, answer = calls[-1]
        heard = self.words.answer(answer)
        reason = f"No legal layout gives “{heard}” at {move} after the answers before it."
        return Refusal("impossible", reason, "answers", (square(move),))

    def unchecked(self, log: Log) -> str:
        """What `contradiction` had to leave undecided, as a sentence."""
        sides = filter(None, (spoken(log, seat) for seat in SEATS))
        if all(answers_fit(self.grid, self.ships, self.touching, c) is not None for c in sides):
            return ""
        return "Whether a legal layout gives all these answers would take too long to work out."

    @property
    def known_keys(self) -> Sequence[str]:
        options = (option.key for option in house_rule_options(self.preset))
        return (*options, "fleet", "fleet 1", "fleet 2", "calls")

    def configured(self, fields: Fields) -> Self:
        return read_options(self, fields)

    def fitted_to(self, fields: Fields) -> Self:
        numbered = fields.every("fleet 1", "fleet 2")
        if numbered and fields.every("fleet"):
            numbered[0].refuse("Use “fleet” for one side's search, or number both fleets.")
        if numbered and self.call_limit:
            numbered[0].refuse("A cooperative game has one hider. Write “fleet” with no number.")
        return replace(self, two_sided=bool(numbered))

    def options(self) -> Mapping[str, str]:
        return write_options(self)

    def read_line(self, line: Field) -> Sequence[Step]:
        return self.read_lines([line])

    def read_lines(self, lines: Sequence[Field]) -> Sequence[Step]:
        if lines[0].key == "calls":
            return read_moves(lines, said.CALL_SPELLINGS, self.grid)
        layout = read_layout(lines, self.ships)
        return [Step(layout, line=lines[0].line)] if layout else []


@lru_cache(maxsize=4)  # One tap asks whose turn it is many times over.
def _hits_by_seat(log: Log) -> Sequence[int]:
    hitters = [turn.seat for turn, _, answer in log if answer and answer != said.MISS]
    return [hitters.count(seat) for seat in SEATS]


def standard_rules(preset: Preset) -> FleetRules:
    """A preset's game with no options."""
    return FleetRules(preset.game_id, preset, preset.touching, preset.equal_turns)
