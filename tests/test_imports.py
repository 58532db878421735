"""What runs in the browser imports only what the browser has. import-linter checks direction."""

import sys

import grimp
import pytest

from site_build.runtime.sources import INSTALLED_PACKAGES


@pytest.mark.parametrize(
    ("package", "allowed"),
    [("game_core", set()), ("game_table", {"game_core", *INSTALLED_PACKAGES})],
)
def test_only_the_standard_library(package, allowed):
    graph = grimp.build_graph(package, include_external_packages=True, cache_dir=None)
    imported = {module.partition(".")[0] for module in graph.modules}
    assert imported - sys.stdlib_module_names - allowed == {package}
