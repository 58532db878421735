import re

import pytest

from pencilgrid.ui.modes.example import Example
from pencilgrid.ui.modes.puzzle import Solving
from pencilgrid.ui.modes.sandbox import Sandbox
from pencilgrid.ui.records import game_of
from tests.ui.table import Table

PRACTICE = "game: neighborhood-search\nfleet: A1-C1 E4-E5 B6\ncalls: D2 E4 E5"
TRAIL = "game: moving-trail\nroute: A2 A1 B1 B2 C2 C3 C4\nguesses: D4 C3 A4 B2"


def test_each_step_says_what_is_written_and_that_the_turn_would_pass():
    table = Table(Example(record=PRACTICE, remarks=("Look.", "", "Where next?")))
    assert table.said == "Look."
    assert "“D2, miss.” Both write M. In a real game the turn would pass" in table.do("next").said
    assert table.do("next").said.endswith("Where next?")
    assert "“E5, hit. Group complete, length two.”" in table.do("next").said
    assert table.each("back", "back", "back", "back").said == "Look."


def test_a_free_tap_gets_the_true_answer_and_can_be_undone():
    table = Table(Example(record=PRACTICE)).do("next")
    before = table.state
    assert "length one" in table.do("tap B6").said
    assert "costs nothing" in table.do("tap B6").said
    assert table.do("back").state == before


def test_a_typed_square_is_echoed_first():
    table = Table(Example(record=PRACTICE)).do("type", move="bravo six")
    assert table.said == "B6 chosen."
    assert "Try B6" in table.html
    assert "moves" not in table.state


def test_a_free_third_guess_brings_the_sighting_and_is_undone_with_it():
    table = Table(Example(record=TRAIL)).each("next", "next")
    before = table.state
    assert "the hider says “B2”" in table.do("tap D1").said
    assert table.do("back").state == before
    assert "a catch" in table.each("next", "tap C2").said


def test_a_short_route_says_where_it_ends():
    table = Table(Example(record="game: moving-trail\nroute: A2 A1\nguesses: D4"))
    assert "no further" in table.each("next", "tap A1").said


def test_the_sandbox_explains_each_fault():
    def drawn(squares):
        sandbox = Table(Sandbox(game=game_of("game: neighborhood-search\nfleet:")))
        return sandbox.each(*(f"tap {name}" for name in squares.split())).said

    assert "This layout is legal" in drawn("A3 B3 C3 E4 E5 B6")
    assert "must be straight" in drawn("A1 B1 B2")
    assert drawn("A1 B1 C1 D2 D3 D2") == "Lifted. Tap 2 squares for the group of two."
    assert "gap" in drawn("A1 B1 D1 E4 E5 B6")
    assert "overlap" in drawn("A1 B1 C1 E4 E5 E5")
    assert "side by side" in drawn("A1 B1 C1 E4 E5 E6")
    assert "corner" in drawn("A1 B1 C1 E4 E5 F6")
    assert drawn("A3 B3 C3 E4 E5 B6 E4") == "Lifted. Tap 2 squares for the group of two."


def test_a_hit_after_a_sinking_does_not_say_that_nothing_is_sunk():
    table = Table(Example(record="game: fleet-search\nfleet: A1-C1 E4-E5 B6\ncalls: B6 E4"))
    assert "Hit. Sunk, size one." in table.do("next").said
    assert "That ship is not sunk yet." in table.do("next").said


def test_the_token_is_drawn_on_its_start_until_the_first_step():
    table = Table(Example(record=TRAIL))
    assert "A2, token, start" in table.html
    assert "A1, token, move 1" in table.do("next").html


def main_row(table):
    return re.findall('data-do="(.*?)"', re.search('<div class="pg-row">.*?</div>', table.html)[0])


def test_nothing_that_wipes_takes_the_place_of_the_last_next():
    table = Table(Example(record=PRACTICE))
    before = main_row(table)
    assert main_row(table.each("next", "next", "next")) == before
    assert table.state == table.do("next").state


def test_showing_a_puzzle_s_answer_moves_no_button_and_claims_no_find():
    table = Table(Solving(text="game: fleet-search\ncalls: A1 hit\nask: onward\nanswer: B1 A2"))
    before = main_row(table)
    assert main_row(table.do("show")) == before
    assert "2 of 2 found" not in table.html
    assert "B1, right" in table.do("show").html


@pytest.mark.parametrize("words", ["column 7", "g1", "G"])
def test_a_puzzle_takes_a_column_as_a_game_does(words):
    text = "game: four-in-a-row\nmoves: D6 C6 E6 E5 F6 F5\nask: win\nanswer: G6"
    assert Table(Solving(text=text)).do("type", move=words).said == "G6 chosen."
    assert Table(Solving(text=text)).do("tap G2").said.startswith("Yes!")


def test_one_tap_too_many_leaves_a_puzzle_solved():
    table = Table(Solving(text="game: fleet-search\ncalls: A1 hit\nask: onward\nanswer: B1 A2"))
    said = table.each("tap B1", "tap A2", "tap F6").said
    assert said.startswith("You have solved it. That one would be wrong.")
    assert "not the answer" not in table.html
