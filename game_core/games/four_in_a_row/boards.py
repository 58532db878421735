"""The one grid that both players share."""

from game_core.board import Board, Boards, Cell
from game_core.games.four_in_a_row.position import GRID, MARKS, marks_in, winning_line
from game_core.log import Log, Seat

_CELLS = (Cell(MARKS[0], MARKS[0], "bold"), Cell(MARKS[1], MARKS[1]))


class FourBoards(Boards):
    """A winning line is shaded."""

    def public(self, log: Log, seat: Seat) -> Board:
        cells = {spot: _CELLS[owner] for spot, owner in marks_in(log).items()}
        for spot in winning_line(log):
            cells[spot] = cells[spot]._replace(
                label=f"{cells[spot].mark}, in the line", shaded=True
            )
        return Board("Shared grid", GRID, cells)
