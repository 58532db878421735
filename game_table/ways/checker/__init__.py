"""The checker page: one square, a private look at a layout, or whole sheets."""

from game_table.ways.checker.desk import Desk

__all__ = ["Desk"]
