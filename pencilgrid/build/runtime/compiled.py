"""Runs in the browser: keeps what starting compiles, so that the next visit need not.

Dataclasses and named tuples write their methods as source, and patterns are source too, so no
`.pyc` holds any of them. `stand_ins.py` sends all three through here.
"""

import marshal

TYPE_CHECKING = False  # `typing` itself makes named tuples and patterns.
if TYPE_CHECKING:
    from collections.abc import Callable

_FILE = f"{__file__.rpartition('/')[0]}/compiled.marshal"
"""The worker writes it, empty on a first visit."""

with open(_FILE, "rb") as _file:  # noqa: PTH123 (pathlib is not loaded)
    _earlier: dict[object, object] = marshal.loads(_file.read() or marshal.dumps({}))
_new: dict[object, object] | None = {}


def kept(key: object, make: "Callable[[], object]") -> object:
    """What `make` gives, or gave for this key on an earlier visit."""
    made = _earlier.get(key) or make()
    if _new is not None and key not in _earlier:
        _new[key] = made
    return made


def code(source: str, mode: str) -> object:
    """Source, ready for `exec` or `eval`."""
    return kept(source, lambda: compile(source, "<string>", mode))


def save() -> bool:
    """Stop keeping things. If any were new, write the file again and say so."""
    global _new
    added, _new = _new, None
    if added:
        with open(_FILE, "wb") as file:  # noqa: PTH123
            marshal.dump(_earlier | added, file)
    return bool(added)
