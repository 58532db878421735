from collections import Counter
from random import Random

import pytest

from game_core.coach import Coach, coach_of
from game_core.game import Game
from game_core.games.four_in_a_row.coach.lookahead import WON, scores
from game_core.games.four_in_a_row.position import landings, line_made, marks_in
from tests.game_core.games.four_in_a_row.positions import DRAW, RULES, after

COACH = coach_of(RULES)
CAN_WIN = "D6 D5 E6 E5 F6 C6"
MUST_BLOCK = "C6 A6 E6 D6 E5 B6 D5 C5 E4 E3"
STEPS_UP = "E6 C6 D6 E5 E4 D5 A6 C5"


def view_after(moves):
    game = after(moves)
    return game.view(len(game.log) % 2)


def play_out(players, random):
    game = Game(RULES)
    while turn := game.turn:
        game = game.play(players[turn.seat](game.view(turn.seat), random))
    return game


def wins_by_force(marks, seat, spot, moves_left):
    """Plain minimax on the rules' own lines, to check the bit tricks against."""
    if line_made(marks, spot, seat):
        return True
    marks = {**marks, spot: seat}
    if moves_left == 1 or not landings(marks):
        return False

    def loses(reply):
        replied = {**marks, reply: 1 - seat}
        return not line_made(marks, reply, 1 - seat) and any(
            wins_by_force(replied, seat, each, moves_left - 1) for each in landings(replied)
        )

    return all(map(loses, landings(marks)))


@pytest.mark.parametrize("level", COACH.levels())
@pytest.mark.parametrize(("moves", "needed"), [(CAN_WIN, "G6"), (MUST_BLOCK, "D4")])
def test_both_levels_take_a_win_and_block_one(level, moves, needed):
    choose = getattr(COACH, level)
    assert {choose(view_after(moves), Random(seed)) for seed in range(10)} == {needed}


@pytest.mark.parametrize("games", [3, pytest.param(25, marks=pytest.mark.full)])
def test_the_search_finds_exactly_the_wins_that_plain_minimax_finds(games):
    verdicts = Counter()
    for seed in range(games):
        log = play_out((COACH.gentle, COACH.gentle), Random(seed)).log
        for length in range(max(0, len(log) - 5), len(log)):
            marks, seat = marks_in(log[:length]), length % 2
            for spot, score in scores(marks, seat).items():
                assert (score >= WON) == wins_by_force(marks, seat, spot, 4), (seed, length, spot)
                verdicts[score >= WON] += 1
    assert min(verdicts[True], verdicts[False]) > games


@pytest.mark.parametrize(
    ("stronger", "weaker"), [(COACH.sharp, COACH.gentle), (COACH.gentle, Coach().gentle)]
)
def test_each_level_beats_the_one_below_from_either_seat(stronger, weaker):
    wins = sum(
        (play_out((stronger, weaker), Random(seed)).result == "first")
        + (play_out((weaker, stronger), Random(seed)).result == "second")
        for seed in range(10)
    )
    assert wins >= 16


def test_sharp_does_not_play_the_same_game_every_time():
    assert len({play_out((COACH.sharp, COACH.sharp), Random(seed)).log for seed in range(3)}) > 1


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (CAN_WIN, "G6 completes your line on D6, E6, F6 and G6."),
        (MUST_BLOCK, "O would win on D4. Block it."),
        ("D6 D5 E6 E5 C6", "X would win on B6 or F6. You can block only one."),
        ("D6 D5 E6 E5", "C6 threatens B6 and F6, and O can block only one."),
        (STEPS_UP, "B6 lets O win on B5 and F6 lets O win on F5."),
        ("D6 D5 E6", "Unless you choose C6 or F6, X can force a win."),
        ("", "D6 is worth a look. It lies on 7 lines that you could still make."),
    ],
)
def test_a_nudge_names_no_square_and_the_reason_follows(moves, reason):
    nudge, explained = COACH.hints(view_after(moves))
    assert not nudge.squares
    assert not any(map(str.isdigit, nudge.text))
    assert explained.text == reason


def test_the_hint_command_gets_a_move_until_the_game_is_over():
    assert COACH.deduction(view_after(CAN_WIN)).move == "G6"
    assert COACH.deduction(view_after(DRAW)).move is None


@pytest.mark.parametrize(
    ("question", "moves", "answer"),
    [
        ("landings", "A6 A5 A4 A3 A2 A1 C6", "B6 C5 D6 E6 F6 G6"),
        ("win", CAN_WIN, "G6"),
        ("block", MUST_BLOCK, "D4"),
        ("step up", STEPS_UP, "B6 F6"),
        ("two threats", "D6 D5 E6 E5", "C6 F6"),
    ],
)
def test_puzzles(question, moves, answer):
    puzzle = COACH.questions()[question](view_after(moves))
    assert set(map(str, puzzle.answer)) == set(answer.split())
    assert all(str(spot) in puzzle.reasons[spot] for spot in RULES.grid.squares)
