"""`pencilgrid check`: referee a record."""

import json
from argparse import ArgumentParser, Namespace

from game_core.referee import referee
from site_build.record_file import add_record_arguments, record_in

HELP = "referee a record and tell its story"


def add_arguments(parser: ArgumentParser) -> None:
    """Declare FILE and --json."""
    add_record_arguments(parser)


def run(args: Namespace) -> int:
    """Print the verdict. Any result is a success."""
    verdict = referee(record_in(args.file))
    if not args.json:
        print("\n".join(verdict.story))
        return 0
    report = {
        "game": verdict.game.rules.game_id,
        "answers": verdict.answers,
        "result": verdict.result,
        "fault": verdict.fault and {"code": verdict.fault.code, "reason": verdict.fault.reason},
        "story": verdict.story,
    }
    print(json.dumps(report))
    return 0
