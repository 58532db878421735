"""The screens that only a refereed game has."""

from collections.abc import Sequence

from game_core.blocks import Block, first_board
from game_core.board import Board
from game_core.grid import Spot
from game_core.log import spoken
from game_core.words import Pause
from pencilgrid.ui.blocks import shown
from pencilgrid.ui.controls import button, row, share_button, stack
from pencilgrid.ui.draw.buttons import grid
from pencilgrid.ui.html import Content, Html, join, tag
from pencilgrid.ui.table import screens
from pencilgrid.ui.table.layout import staged
from pencilgrid.ui.table.tabletop import Tabletop


def paused(table: Tabletop, pause: Pause) -> Html:
    """What the dealer has shown, until somebody goes on."""
    blocks, onward = table.public(0), button(pause.button, "go-on", main=True, delayed=True)
    stage = map(shown, blocks[:1])
    return staged(stage, row(onward), strip=table.strip(None), beside=blocks[1:])


def stacked(table: Tabletop, blocks: Sequence[Block], tab_stop: Spot | None) -> Html | None:
    """Every side's own board, with the one in use on top, or None where they share one.

    Each keeps its place, so a change of turn redraws no square. After a move, the mover's board
    stays in sight for a moment, so that the answer is seen to land.
    """
    in_use = first_board(blocks)
    own = {seat: first_board(table.public(seat)) for seat in range(len(table.players))}
    boards = {board.title: board for board in own.values() if board}
    if in_use is None or in_use is not blocks[0] or in_use.title not in boards or len(boards) < 2:
        return None
    last = table.new_from is not None and own.get(table.log[-1].turn.seat)
    landed = last.title if last and last.title != in_use.title else None

    def layer(board: Board) -> Html:
        if board.title == in_use.title:
            return tag("div", grid(in_use, tab_stop), data_layer="arriving" if landed else "in use")
        part = "landing" if board.title == landed else "waiting"
        return tag("div", grid(board, use="waiting"), data_layer=part, aria_hidden="true")

    return join(tag("div", map(layer, boards.values()), class_="pg-layers"), map(shown, blocks[1:]))


def more(secret_buttons: Content, *, may_undo: bool) -> Html:
    """The buttons under More."""
    return stack(
        secret_buttons,
        button("All moves so far", "dialog log"),
        button("Rules in brief", "dialog rules"),
        may_undo and button("Take back a move", "dialog undo"),
        button("Stop this game", "dialog stop"),
    )


def moves(table: Tabletop) -> Html:
    """Every public move."""
    told = [table.rules.words.told(entry, table.names) for entry in spoken(table.log)]
    return tag("ol", (tag("li", line) for line in told)) if told else tag("p", "No moves yet.")


def ending(table: Tabletop, face_up: Sequence[Block], turning_point: str, link: str) -> Html:
    """Everything face up, and the ways to go on."""
    played = bool(spoken(table.log))
    # The last move is shown on the board that it was made on.
    blocks = [
        table.dressed(block, is_secret=bool(table.rules.editor))
        if n == 0 or not isinstance(block, Board)
        else table.colored(block)
        for n, block in enumerate(face_up)
    ]
    again = row(
        played and button("See the replay", "replay", delayed=True),
        button("Rematch", "rematch", main=True, delayed=True),
    )
    others = row(button("New game", "new", delayed=True), played and share_button("Share", link))
    story = turning_point and tag("p", turning_point, class_="pg-turning-point")
    return screens.ending(table, blocks, again, story, others)
