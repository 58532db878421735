"""Moves as a record states them, before anybody has checked them."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from game_core.fields import Field
from game_core.grid import read_square
from game_core.log import Move
from game_core.text import quoted

_SQUARE = re.compile(r"\b([a-z][0-9]{1,2})(?![0-9_])")
_NUMBERING = re.compile(r"(?:^|(?<=[,;])) ?[0-9]{1,2}[.)]")


class Step(NamedTuple):
    """A move, the answer written after it if there is one, and its line in the text."""

    move: Move
    answer: str | None = None
    line: int = 0


def read_squares(line: Field, answers: Mapping[str, str]) -> list[Step]:
    """Squares, each perhaps followed by an answer. `answers` is keyed by letters and digits."""
    before, *pieces = _SQUARE.split(_unnumbered(line.value))
    if _bare(before):
        line.refuse(f"{quoted(before)} is not a square. Write a letter and a number, like C4.")
    steps = []
    for name, after in zip(pieces[::2], pieces[1::2], strict=True):
        spot = read_square(name)
        if spot is None:
            line.refuse(f"{quoted(name)} is not a square. Write a letter and a number, like C4.")
        if _bare(after) and _bare(after) not in answers:
            kinds = "a square or an answer" if answers else "a square"
            line.refuse(f"{quoted(after.strip(' ,;'))} after {spot} is not {kinds}.")
        steps.append(Step(str(spot), answers.get(_bare(after)), line.line))
    return steps


def _unnumbered(text: str) -> str:
    """A log copied from a sheet has a number before each move: "1. D2 miss, 2. E4 hit"."""
    return _NUMBERING.sub(" ", text) if _NUMBERING.match(text) else text


def _bare(text: str) -> str:
    return "".join(filter(str.isalnum, text))
