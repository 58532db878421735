"""Sorts the modules into packs by following their imports, so a page fetches only what it runs."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from pencilgrid.build.runtime.imports import ImportGraph
from pencilgrid.build.runtime.sources import COMPILED, INSTALLED_PACKAGES, LOADER, START_UP

Key = TypeVar("Key")

LIBRARY, BASE = "library", "base"
_GAMES = "game_core.games"
_CODECS = "encodings"
# What the engine imports before it says that it is ready.
FOR_A_GAME = ("pencilgrid.ui.bridge", "pencilgrid.ui.modes.setup", "pencilgrid.ui.modes.play")
_EVERY_PAGE = (
    LOADER,
    *FOR_A_GAME,
    "pencilgrid.ui.modes.example",
    "pencilgrid.ui.modes.sandbox",
)


class Pack(NamedTuple):
    """Modules that are fetched together, and the other on-demand packs that they import."""

    modules: list[str]
    needs: list[str]


def is_ours(module: str) -> bool:
    """Whether this project wrote the module."""
    return module.partition(".")[0] in ("game_core", "pencilgrid", LOADER, COMPILED)


def plan_packs(graph: ImportGraph) -> dict[str, Pack]:
    """`library` and `base` start the engine. A game's pack has its folder's module name."""
    games = [module for module in graph.paths if module.rpartition(".")[0] == _GAMES]
    ours = set(filter(is_ours, graph.paths))
    starting = graph.loaded_with([*START_UP, *_EVERY_PAGE, _GAMES])
    # What only some games import, from outside their folders, is in packs that they need.
    starting |= {module for module in graph.loaded_with(games) if module.startswith(f"{_GAMES}.")}
    homes = {module: _starting_pack(module) for module in starting}
    homes |= {module: _topmost_outside(module, starting) for module in ours - starting}
    # A codec is imported by its name, which is known only once a file has been read.
    codecs = {module for module in graph.paths if module.startswith(f"{_CODECS}.")}
    homes |= dict.fromkeys(codecs - starting, f"{LIBRARY}.{_CODECS}")

    # Other library modules travel together when the same packs want them.
    wanted_by = defaultdict(set)
    roots = {module: home for module, home in homes.items() if home not in (LIBRARY, BASE)}
    roots |= {module: module for module in _imported_later(graph, ours) - ours}
    for root, reason in roots.items():
        for module in graph.loaded_with([root]) - homes.keys():
            wanted_by[module].add(reason)
    for modules in _group(wanted_by, key=lambda module: frozenset(wanted_by[module])).values():
        installed = [module for module in modules if module in INSTALLED_PACKAGES]
        homes |= dict.fromkeys(modules, f"{LIBRARY}.{(installed or modules)[0]}")

    return {
        name: Pack(
            modules, sorted({homes[m] for m in graph.loaded_with(modules)} - {name, LIBRARY, BASE})
        )
        for name, modules in sorted(_group(homes, key=homes.__getitem__).items())
    }


def _starting_pack(module: str) -> str:
    if module.startswith(f"{_GAMES}."):
        return game_pack(module)
    return BASE if is_ours(module) else LIBRARY


def game_pack(module: str) -> str:
    """The pack of the game in whose folder the module lies."""
    return f"{_GAMES}.{module.removeprefix(f'{_GAMES}.').partition('.')[0]}"


def _topmost_outside(module: str, starting: set[str]) -> str:
    """A subpackage such as a game's `coach` stays in one piece."""
    parent = module.rpartition(".")[0]
    return module if not parent or parent in starting else _topmost_outside(parent, starting)


def _imported_later(graph: ImportGraph, ours: set[str]) -> set[str]:
    """What our functions import, and the functions of the standard modules that we call.

    One step further would bring in the debugger and most of the library with it.
    """
    called = {name for module in ours for names in graph.imports(module) for name in names}
    standard = {name for name in called if name.partition(".")[0] not in INSTALLED_PACKAGES}
    return {name for module in ours | standard for name in graph.imports(module).later}


def _group(modules: Iterable[str], key: Callable[[str], Key]) -> dict[Key, list[str]]:
    groups = defaultdict(list)
    for module in sorted(modules):
        groups[key(module)].append(module)
    return groups
