"""run.py, before it has anything installed."""

import subprocess
import sys


def run_py(repository, *args, **options):
    command = [sys.executable, repository / "run.py", *args]
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_a_missing_node_is_one_clear_line(repository, tmp_path):
    done = run_py(repository, "serve", env={"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "Install Node.js" in done.stderr


def test_an_unknown_task_shows_the_known_ones(repository):
    done = run_py(repository, "deploy")
    assert done.returncode == 2
    assert "run.py serve" in done.stdout
