from pathlib import Path

import pytest

from game_core import RecordError, read_record, referee

FLEET = "game: fleet-search\n"
NEIGHBORHOOD = "game: neighborhood-search\n"
TRAIL = "game: moving-trail\n"
PRACTICE = "fleet: A1-C1 E4-E5 B6\n"


def judged(text):
    verdict = referee(read_record(text))
    return ", ".join(verdict.answers), verdict.result


@pytest.mark.parametrize(
    ("text", "answers", "result"),
    [
        (f"{NEIGHBORHOOD}{PRACTICE}calls: D2 miss, E4 hit, E5 sunk 2", "miss, hit, sunk 2", ""),
        (
            f"{NEIGHBORHOOD}{PRACTICE}calls: E4 E4 E5 group complete, length two",
            "hit, repeat, sunk 2",
            "",
        ),
        (f"{FLEET}fleet: A1-B1-C1 E5-E4 B6\ncalls: B1\n  B6 sunk, size one", "hit, sunk 1", ""),
        (f"{FLEET}ships: 1\nfleet: A1\ncalls: B1 A1", "miss, sunk 1", "found"),
        (
            f"{FLEET}ships: 1\ncooperative: y\ncall limit: 1\nfleet: A1\ncalls: B1",
            "miss",
            "not-found",
        ),
        (f"{FLEET}ships: 1\nfleet 1: A1\nfleet 2: ?\ncalls: B1 miss, A1", "miss, sunk 1", "second"),
        (f"{FLEET}ships: 1\nfleet 1: ?\nfleet 2: ?\ncalls: B1 sunk 1", "sunk 1", "first"),
        (f"{NEIGHBORHOOD}ships: 1\nfleet 1: A1\nfleet 2: B1\ncalls: B1", "sunk 1", ""),
        (
            f"{TRAIL}route: A2 A1 B1 B2 C2 D4\nguesses: D4 C3 A4 C2",
            "miss, miss, miss, caught",
            "caught",
        ),
        (
            f"{TRAIL}guesses: D4 miss C3 miss A4 miss B3 caught\nsighting: B2",
            "miss, miss, miss, caught",
            "caught",
        ),
        (f"{TRAIL}route: A2 A1\nguesses: A1 miss", "", "void"),
        (f"{TRAIL}route: A2 A1 B1 B2\nguesses: D4 C3 A4\nsighting: A2", "miss, miss, miss", "void"),
        (f"{TRAIL}guesses: D4 m C3 m A4 m B2 caught\nsighting: B2", "miss, miss, miss", "void"),
    ],
)
def test_results(text, answers, result):
    assert judged(text) == (answers, result or "unfinished")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("calls: A1", 1, "which game"),
        ("game: fleet serch", 1, "Did you mean “fleet-search”"),
        (f"format: 2\n{FLEET}", 1, "format"),
        (f"{FLEET}equal turn: yes", 2, "Did you mean “equal turns”"),
        (f"gird 5\n{FLEET}", 1, "“grid:”"),
        (f"equal turns true\n{FLEET}", 1, "colon"),
        (f"{FLEET}custom: Tea first.\ngrid five", 3, "colon"),
        (f"{FLEET}{PRACTICE}calls: D2miss, D2 hit", 3, "gives “miss”"),
        (f"equal turns: maybe # club rule\n{FLEET}", 1, "yes or no"),
        (f"{FLEET}grid: +4", 2, "4 to 8"),
        (f"{FLEET}grid: 5\ngrid: 6", 3, "already given"),
        (f"{FLEET}call limit: 20", 2, "cooperative"),
        (f"{FLEET}cooperative: yes\nequal turns: yes", 3, "equal turns"),
        (f"{FLEET}cooperative: yes\ncall limit: 5", 3, "never find 6"),
        (f"{NEIGHBORHOOD}grid: 8\nships: 5 5 5 5 5 5", 3, "at most 5"),
        (f"{NEIGHBORHOOD}grid: 6\nships: 5 5 5 5 5", 3, "cannot fit"),
        (f"{NEIGHBORHOOD}fleet: A1-C1 D2-D3 B6", 2, "corner"),
        (f"{FLEET}fleet: A1-B2 E4-E5 B6", 2, "straight"),
        (f"{FLEET}{PRACTICE}fleet 2: ?", 3, "number both"),
        (f"{FLEET}{PRACTICE}calls: G1", 3, "off the grid"),
        (f"{FLEET}{PRACTICE}calls: A1 splash", 3, "splash"),
        (f"{FLEET}{PRACTICE}calls: A1\ncalls: B6 hit", 4, "sunk 1"),
        (f"{FLEET}ships: 1\nfleet: A1\ncalls: A1 B1", 4, "after the end"),
        (f"{FLEET}calls: A1", 2, "no answer"),
        (f"{FLEET}calls: A1 sunk 2", 2, "No legal layout"),
        (f"{NEIGHBORHOOD}calls: B2 hit, C3 hit", 2, "No legal layout"),
        (f"{TRAIL}route: A1 A2\nguesses: D4 D3", 3, "too short"),
        (f"{TRAIL}route: A1 A2\nguesses: E4", 3, "off the map"),
        (f"{TRAIL}route: A1 A2 A1\nguesses: A2 A1", 3, "after the end"),
        (f"{TRAIL}guesses: A1 miss A2 miss A3 miss", 2, "sighting"),
        (f"{TRAIL}route: A1 A2 A1 A2 A1 A2 A1 A2", 2, "6 moves"),
    ],
)
def test_faults_name_the_line_and_the_cause(text, line, cause):
    with pytest.raises(RecordError, match=cause) as caught:
        judged(text)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "path", sorted(Path(__file__).parents[1].glob("fixtures/formats/record-*"))
)
def test_released_records_still_open(path):
    assert judged(path.read_bytes())[1] == path.stem.rpartition("-")[2]
