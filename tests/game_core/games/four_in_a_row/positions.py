"""Positions that Four in a row's tests share."""

from game_core import read_record, referee
from game_core.games.four_in_a_row import TITLES

RULES = TITLES[0].rules
DRAW = (
    "A6 B6 F6 E6 A5 E5 B5 A4 B4 F5 A3 E4 E3 A2 B3 B2 C6 E2 G6 G5 E1 "
    "A1 G4 C5 G3 D6 D5 C4 B1 F4 D4 F3 F2 C3 C2 F1 D3 D2 G2 G1 D1 C1"
)


def after(moves):
    return referee(read_record(f"game: four-in-a-row\nmoves: {moves}")).game
