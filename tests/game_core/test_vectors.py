import json
from pathlib import Path

import pytest

from tests.game_core.vector_runs import fleet_rules, run_calls, run_layout, run_trail

VECTORS = json.loads((Path(__file__).parents[1] / "fixtures/vectors.json").read_text())
RULES = {name: fleet_rules(spec) for name, spec in VECTORS["rules"].items()}


def cases(*kinds):
    found = [case for kind in kinds for case in VECTORS[kind]]
    return pytest.mark.parametrize("case", found, ids=[case["name"] for case in found])


@cases("duels", "coop")
def test_calls(case):
    played = run_calls(RULES[case["rules"]], case)
    assert played["answers"] == case["answers"].split()
    assert played["outcome"] == case["outcome"]
    for caller, expected in zip(played["callers"], case.get("callers", "").split(), strict=False):
        assert caller in (expected, None)


@cases("layouts")
def test_layouts(case):
    assert run_layout(RULES[case["rules"]], case) == sorted(set(case["errors"]))


@cases("trails")
def test_trails(case):
    played = run_trail(case)
    assert played == {key: case.get(key) for key in played}
