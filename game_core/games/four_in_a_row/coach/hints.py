"""A nudge and then a reason, about the most urgent thing in a position."""

from game_core.coach import Hint
from game_core.games.four_in_a_row.coach.lookahead import WON, scores
from game_core.games.four_in_a_row.coach.tactics import Tactics, above
from game_core.games.four_in_a_row.position import LINES, line_made
from game_core.grid import Square
from game_core.log import other
from game_core.prose import counted, listed

_Steps = tuple[Hint, Hint]


def hints(tactics: Tactics) -> _Steps:
    """Only a win that the search has proved is promised."""
    if wins := tactics.wins:
        line = line_made(tactics.marks, wins[0], tactics.seat)
        return (
            Hint("You can win on this move. Look along your lines."),
            Hint(f"{wins[0]} completes your line on {listed(line)}.", wins[:1]),
        )
    if blocks := tactics.blocks:
        advice = "Block it." if len(blocks) == 1 else "You can block only one."
        return (
            Hint(f"Look at what {tactics.theirs} could do next."),
            Hint(f"{tactics.theirs} would win on {listed(blocks, 'or')}. {advice}", blocks),
        )
    return _looking_ahead(tactics)


def _looking_ahead(tactics: Tactics) -> _Steps:
    scored = scores(tactics.marks, tactics.seat)
    choice = max(sorted(scored), key=scored.__getitem__)
    if scored[choice] >= WON:
        return (
            Hint(f"You can set up a win that {tactics.theirs} cannot stop."),
            Hint(_why_it_wins(tactics, choice), [choice]),
        )
    if steps_up := tactics.steps_up:
        dangers = (f"{spot} lets {tactics.theirs} win on {above(spot)}" for spot in steps_up)
        return (
            Hint("Before you choose, look at the square above the one you would fill."),
            Hint(f"{listed(dangers)}.", steps_up),
        )
    if scored[choice] > -WON >= min(scored.values()):
        holding = sorted(spot for spot, score in scored.items() if score > -WON)
        reason = f"Unless you choose {listed(holding, 'or')}, {tactics.theirs} can force a win."
        return Hint(f"Take care: {tactics.theirs} is preparing a trap."), Hint(reason, holding)
    lines = counted(_open_lines(tactics, choice), "line")
    return (
        Hint("Nobody is one move from winning. Look for a square where many lines cross."),
        Hint(f"{choice} is worth a look. It lies on {lines} that you could still make.", [choice]),
    )


def _why_it_wins(tactics: Tactics, choice: Square) -> str:
    threats = tactics.after(choice).blocks
    if len(threats) > 1:
        return f"{choice} threatens {listed(threats)}, and {tactics.theirs} can block only one."
    return f"After {choice}, you can win within three more moves, whatever {tactics.theirs} does."


def _open_lines(tactics: Tactics, spot: Square) -> int:
    theirs = {each for each, owner in tactics.marks.items() if owner == other(tactics.seat)}
    return sum(spot in line and theirs.isdisjoint(line) for line in LINES)
