"""Copying a paper grid by taps. Saves hold its strokes as text: "C4=hit,D2=miss"."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, Self

from game_core.board import Board
from game_core.checker import Checker, PaperGrid, Stroke, Strokes, checker_of
from game_core.grid import Grid, Spot, Square, read_square
from game_core.prose import sentences
from game_core.rules import Rules
from pencilgrid.ui.controls import button, toggles
from pencilgrid.ui.draw.buttons import grid
from pencilgrid.ui.html import Content, Html, join, tag
from pencilgrid.ui.mode import Action, Mode, SaveError
from pencilgrid.ui.table.board_mode import BoardMode


def checker_for(rules: Rules) -> Checker:
    """The checker of a game that a save says has one."""
    checker = checker_of(rules)
    if checker is None:
        raise SaveError("This game has no checker.")
    return checker


class Copy(NamedTuple):
    """One sheet, as far as it has been copied, and the pen in hand."""

    checker: Checker
    sheet: PaperGrid
    strokes: Strokes
    pen: str

    @property
    def draft(self) -> str:
        """The strokes as text."""
        return ",".join(f"{spot}={pen}" for spot, pen in self.strokes)

    @property
    def board(self) -> Board:
        """The copy, drawn."""
        return self.checker.board(self.sheet, self.strokes)

    @property
    def written(self) -> str:
        """The copy as a record writes it."""
        return self.checker.written(self.sheet, self.strokes)

    @property
    def pen_label(self) -> str:
        """What the next tap will mark."""
        return f"Marking: {dict(self.sheet.pens)[self.pen].lower()}."

    def tapped(self, spot: Square) -> tuple["Copy", str]:
        """The copy after a tap, and what to say about it."""
        strokes = self.sheet.tapped(self.strokes, Stroke(spot, self.pen))
        after = self._replace(
            strokes=strokes, pen=self.checker.next_pen(self.sheet, strokes, self.pen)
        )
        return after, sentences(
            after.board.in_words([spot]), after.pen_label * (after.pen != self.pen)
        )

    def erased(self) -> tuple["Copy", str]:
        """The copy without its latest stroke, and what to say about it."""
        said = f"{self.strokes[-1].spot} rubbed out." if self.strokes else "Nothing is marked."
        return self._replace(strokes=self.strokes[:-1]), said

    def html(self, *buttons: Content) -> Html:
        """The grid, its pens and a row of buttons."""
        pens = ((label, code) for code, label in self.sheet.pens)
        return join(
            grid(self.board, self.strokes[-1].spot if self.strokes else None),
            len(self.sheet.pens) > 1 and toggles("Mark with", "pen", pens, self.pen, "pg-pens"),
            tag(
                "div",
                self.sheet.taps == "follow" and button("Rub out", "erase"),
                buttons,
                class_="pg-row",
            ),
        )


def copy_of(checker: Checker, sheet: PaperGrid, size: Grid, draft: str, pen: str) -> Copy:
    """The copy that a save describes. Strokes that the sheet cannot carry are left out."""
    pens = dict(sheet.pens)
    pairs = (text.partition("=")[::2] for text in draft.split(",")[: sheet.room])
    strokes = tuple(
        Stroke(spot, code)
        for name, code in pairs
        if (spot := read_square(name)) and size.holds(spot) and code in pens
    )
    return Copy(checker, sheet, strokes, pen if pen in pens else sheet.pens[0].code)


@dataclass(frozen=True, kw_only=True)
class Copying(BoardMode):
    """A mode in which a paper grid is sometimes copied."""

    pen: Annotated[str, "pen"] = ""

    @property
    @abstractmethod
    def copy(self) -> Copy | None:
        """The sheet that is open for taps."""

    @abstractmethod
    def holding(self, copy: Copy) -> Self:
        """This state with the open sheet changed."""

    def board(self) -> Board | None:
        return self.copy.board if self.copy else super().board()

    def tap(self, spot: Spot, action: Action) -> Self:
        if self.copy is None or not isinstance(spot, Square):
            return super().tap(spot, action)
        copy, said = self.copy.tapped(spot)
        return replace(self.holding(copy), pen=copy.pen).saying(said)

    def do_pen(self, action: Action) -> Mode:
        """Pick up another kind of mark."""
        after = replace(self, pen=action.value)
        return after.saying(after.copy.pen_label) if after.copy else self

    def do_erase(self, action: Action) -> Mode:
        """Rub out the latest mark."""
        if self.copy is None:
            return self
        copy, said = self.copy.erased()
        return self.holding(copy).saying(said)
