"""The `house-rules` fence: a form for any game's options and customs."""

from game_table.ways.house_rules import HouseRules
from site_build.fences.page import Fence
from site_build.fences.widget import widget


def render(fence: Fence) -> str:
    """The list of games to change."""
    return widget(fence, HouseRules(), label="House rules", save="house rules")
