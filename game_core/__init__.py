"""The rules of the games. These names are the whole public Python interface."""

from game_core.errors import RecordError
from game_core.record import read_record, write_record
from game_core.referee import referee

__all__ = ["RecordError", "read_record", "referee", "write_record"]
