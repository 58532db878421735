import pytest

from game_core.dictation import hear, said_twice, spelled_out
from game_core.grid import Grid, read_square

GRID = Grid(6, 6)


@pytest.mark.parametrize(
    "text",
    [
        "c4",
        "C 4",
        "4C",
        "c-4",
        "Charlie four",
        "see for",
        "\uff23\uff14",
        " Sea 4. ",
        "C4 C4",
        "row 4 column c",
    ],
)
def test_ways_to_give_c4(text):
    assert str(hear(text, GRID).square) == "C4"


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("", "Which square?"),
        ("c", "which row?"),
        ("four", "which column?"),
        ("G1", "off the grid"),
        ("c44", "off the grid"),
        ("b or d 4", "B4 or D4?"),
        ("not c4", "Did you mean C4?"),
        ("banana", "not clear"),
    ],
)
def test_anything_unclear_gets_a_question(text, question):
    heard = hear(text, GRID)
    assert heard.square is None
    assert question in heard.question


def test_a_column_alone_can_be_enough():
    assert hear("Delta", GRID, column_is_enough=True).square.column == 3


@pytest.mark.parametrize("name", ["A+4", "A0_4", "A04", "4", "", "AA1"])
def test_numbers_that_only_python_would_take(name):
    assert read_square(name) is None


def test_wordings_for_a_voice():
    assert said_twice("Ann called B4: hit.") == "Ann called B 4, B 4: hit."
    assert spelled_out("Ann called B4: hit.") == "Ann called Bravo 4: hit."
