"""Checking a trail round by round. Any fault makes the game unscored practice."""

from collections.abc import Callable, Iterator, Sequence

from game_core.checker.diagnosis import Cause, Diagnosis, Finding, Instruction
from game_core.checker.mixups import mixup_between, mixup_cause, mixups
from game_core.errors import Refusal
from game_core.game import Game
from game_core.games.trail.course import (
    CAUGHT,
    GUESS,
    HIDER,
    MAP,
    MISS,
    MOVE,
    ROUNDS,
    SIGHTING,
    SIGHTING_ROUND,
)
from game_core.games.trail.rules import TrailRules
from game_core.grid import Square, square
from game_core.log import Result
from game_core.record import Record
from game_core.replay import attempts
from game_core.rules import View
from game_core.steps import Step
from game_core.words import Names

_UNSCORED = Instruction(
    "unscored", "Count this game as unscored practice, and start a new one. Nobody is to blame."
)
_MISHEARD = Cause("miswritten", "The square or the answer was misheard, or written down wrong.")
_UNWRITTEN = Cause("unwritten", "A round was not written down.")
_STEP_CAUSES = {
    "stay": Cause("stay", "The token rested for a round, but it must always move."),
    "diagonal": Cause("diagonal", "A diagonal was taken for a single step."),
    "jump": Cause("unwritten", "A move was not written down."),
    "off_map": _MISHEARD,
}


def step_fault(rules: TrailRules, route: Sequence[Square], index: int) -> Refusal | None:
    """Why the token could not go to this square of its route."""
    before = tuple(map(str, route[:index]))
    return rules.objection(View(rules, (), HIDER, before), str(route[index]))


def diagnose(rules: TrailRules, record: Record, names: Names) -> Diagnosis:
    """Name every fault of a known route, or the first answer that no route could give."""
    known = MOVE.key in record.lines
    findings = list(_Rounds(rules, record).faults()) if known else []
    game = Game(rules)
    for attempt in attempts(record):
        refusal = attempt.refusal or (None if known else rules.contradiction(attempt.game.log))
        if refusal:
            cause = _UNWRITTEN if refusal.code in ("unreached", "no_answer") else _MISHEARD
            squares, line = refusal.squares, attempt.step.line
            findings = findings or [
                Finding(refusal.code, refusal.reason, squares, (cause,), (), line)
            ]
            break
        game = attempt.game
    notes = ("The route is missing, so the steps cannot be checked.",) * (not known)
    if findings:
        return Diagnosis(tuple(findings), notes, _UNSCORED, Result.VOID)
    if game.turn is None:
        ending = rules.words.ending(game.log, names)
        return Diagnosis(
            (), notes, Instruction("stands", f"The result stands. {ending}"), game.result
        )
    doing = {MOVE: "move", GUESS: "guess", SIGHTING: "give the sighting"}[game.turn]
    whose = f"{names[game.turn.seat]} to {doing}."
    if not known and game.turn == GUESS:
        whose += " The token moves first."
    return Diagnosis((), notes, Instruction("carry on", f"Carry on. {whose}"), game.result)


class _Rounds:
    """The hider's log beside the searchers' record."""

    def __init__(self, rules: TrailRules, record: Record) -> None:
        self.rules = rules
        self.steps = record.lines[MOVE.key][: ROUNDS + 1]
        self.route = [square(step.move) for step in self.steps]
        self.guesses = record.lines.get(GUESS.key, ())
        self.sightings = record.lines.get(SIGHTING.key, ())[:1]

    def faults(self) -> Iterator[Finding]:
        for move, token in enumerate(self.route):
            if refusal := step_fault(self.rules, self.route, move):
                yield self._bad_step(move, refusal)
            if not 0 < move <= len(self.guesses):
                continue
            guess = self.guesses[move - 1]
            true = CAUGHT if square(guess.move) == token else MISS
            if guess.answer not in (None, true):
                yield self._false_answer(move, guess, true)
            if (guess.answer or true) == CAUGHT:
                return
            for seen in self.sightings if move == SIGHTING_ROUND else ():
                if square(seen.move) != token:
                    yield self._false_sighting(seen)

    def _bad_step(self, move: int, refusal: Refusal) -> Finding:
        """Either end of a bad step may be the square that was logged wrong."""
        odds: dict[str, float] = {}
        details: dict[str, str] = {}
        for index in range(max(move - 1, 0), move + 1):
            written = self.route[index]
            for kind, candidates in mixups(MAP, written).items():
                for meant in filter(self._mends(index), candidates):
                    odds[kind] = odds.get(kind, 0) + 1 / len(mixups(MAP, meant)[kind] or [0])
                    details[kind] = f"{meant} in place of {written} would make the route legal"
        ranked = sorted(odds, key=odds.__getitem__, reverse=True)
        causes = [mixup_cause(kind, details[kind]) for kind in ranked]
        # A slip in one square nearly always spoils the step after it too.
        spoils_next = move + 1 < len(self.route) and step_fault(self.rules, self.route, move + 1)
        is_last = move + 1 == len(self.route)
        causes.insert(2 if spoils_next else int(is_last), _STEP_CAUSES[refusal.code])
        words = f"{f'Move {move}' if move else 'The start'}: {refusal.reason}"
        squares = tuple(self.route[max(move - 1, 0) : move + 1])
        return Finding(refusal.code, words, squares, tuple(causes), (), self.steps[move].line)

    def _mends(self, index: int) -> Callable[[Square], bool]:
        """A test of whether a square fits this place in the route, and all that was said of it."""
        neighbors = [*self.route[max(index - 1, 0) : index], *self.route[index + 1 : index + 2]]
        guesses = self.guesses[index - 1 : index] if index else ()
        sightings = self.sightings if index == SIGHTING_ROUND else ()
        return lambda spot: (
            all(spot.steps_to(near) == 1 for near in neighbors)
            and all(g.answer in (None, CAUGHT if g.move == str(spot) else MISS) for g in guesses)
            and all(seen.move == str(spot) for seen in sightings)
        )

    def _false_answer(self, move: int, guess: Step, true: str) -> Finding:
        spot = square(guess.move)
        causes = self._taken_for(spot, self.route[move])
        if true == CAUGHT or spot == self.route[move - 1]:
            causes.append(Cause("before_move", "The guess was answered before the token moved."))
        words = (
            f"Guess {move}: " + self.rules.false_answer(guess.move, guess.answer or "", true).reason
        )
        squares = (spot, self.route[move])
        return Finding("false_answer", words, squares, (*causes, _MISHEARD), (), guess.line)

    def _false_sighting(self, seen: Step) -> Finding:
        spot, token = square(seen.move), self.route[SIGHTING_ROUND]
        causes = self._taken_for(spot, token)
        if spot == self.route[0]:
            causes.insert(0, Cause("named_start", "The start was named, not the present square."))
        elif spot in self.route[SIGHTING_ROUND - 1 : SIGHTING_ROUND + 2]:
            causes.append(Cause("wrong_round", "The sighting was read from the wrong round."))
        words = f"The sighting says {spot}, but the token was on {token}."
        return Finding("false_sighting", words, (spot, token), (*causes, _MISHEARD), (), seen.line)

    def _taken_for(self, said: Square, token: Square) -> list[Cause]:
        kind = mixup_between(MAP, said, token)
        return [mixup_cause(kind, f"{said} and {token}")] if kind else []
