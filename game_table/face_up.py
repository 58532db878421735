"""Everybody's sheets side by side, for examples and for games that are over."""

from game_core.board import Board
from game_core.game import Game
from game_core.log import SEATS, other, spoken
from game_core.words import Names
from game_table.boards import owned_by


def face_up_boards(game: Game, names: Names = (), *, slashes: bool = False) -> list[Board]:
    """The secret sheets, the one last called on first, and a lone hider's public board."""
    boards, names = game.rules.boards, names or game.rules.words.roles
    said = spoken(game.log)
    seats = (other(said[-1].turn.seat), said[-1].turn.seat) if said else SEATS[::-1]
    secret = {seat: board for seat in seats if (board := boards.secret(game.view(seat)))}
    if not secret:
        return [boards.public(game.log, seats[0])]
    sheets = [owned_by(names[seat], board) for seat, board in secret.items()]
    for seeker in set(SEATS) - set(secret):
        public = boards.public(game.log, seeker)
        ruled_out = boards.ruled_out(game.log, seeker) if slashes else ()
        sheets.append(owned_by(names[seeker], public.slashed(ruled_out)))
    return sheets
