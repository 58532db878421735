"""The `checker` fence: settling a disputed record, for any game that has a checker."""

from game_table.ways.checker import Desk
from site_build.fences.page import Fence
from site_build.fences.widget import widget


def render(fence: Fence) -> str:
    """The choice of game. What is tapped in is saved, since whole sheets take a while."""
    return widget(fence, Desk(), label="The checker", save="checker")
