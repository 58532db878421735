"""The `poster` fence: the host's form, kept on her own device."""

from game_table.ways.poster import Poster
from site_build.fences.page import Fence
from site_build.fences.widget import widget


def render(fence: Fence) -> str:
    """The empty form."""
    return widget(fence, Poster(), label="Make a poster", save="poster")
