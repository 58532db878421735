"""The one arrangement of every screen that has a board. See layout.css and fit.js."""

from collections.abc import Iterable

from game_core.blocks import Block
from pencilgrid.ui.blocks import shown
from pencilgrid.ui.draw.classes import classes
from pencilgrid.ui.html import Content, Html, join, tag


def staged(
    stage: Content,
    controls: Content,
    *after: Content,
    strip: Content = None,
    tools: Content = None,
    beside: Iterable[Block] = (),
    look: str = "",
) -> Html:
    """The strip, the stage and the controls are in view with the status. The rest follows."""
    rest, pictures = join(after), join(map(shown, beside))
    return join(
        strip,
        tag("div", stage, class_=classes("pg-stage", look)),
        tag("div", controls, class_="pg-controls"),
        rest and tag("div", rest, class_="pg-after"),
        # A typing box under another side’s picture would seem to belong to that one.
        tools,
        pictures and tag("div", pictures, class_="pg-beside"),
    )
