"""Every game under every set-up choice, and seeded games of them."""

from itertools import product
from random import Random

from game_core.catalog import titles
from game_core.game import Game
from game_core.record import read_rules

LONGEST_GAME = 200


def every_rules():
    for title in titles().values():
        for answers in product(*(choice.answers for choice in title.choices)):
            lines = [f"game: {title.id}", *(text for _, text in answers)]
            yield " ".join(filter(None, lines)).replace("\n", " "), read_rules("\n".join(lines))


ALL_RULES = dict(every_rules())


def positions(rules, seed):
    """Each position of one random game, from the empty one to the last."""
    random, game = Random(seed), Game(rules)
    yield game
    while turn := game.turn:
        assert len(game.log) < LONGEST_GAME
        game = game.play(rules.random_move(game.view(turn.seat), random)).settled()
        yield game


def twin_of(game, seed, tries=300):
    """A game with the same public log and other secrets, or None if none turns up."""
    random = Random(seed)
    for _ in range(tries):
        twin = Game(game.rules)
        for turn, move, _ in game.log:
            chosen = game.rules.random_move(twin.view(turn.seat), random) if turn.secret else move
            if twin.objection(chosen):
                break
            twin = twin.play(chosen)
            if twin.log != game.log[: len(twin.log)]:
                break
        if twin.log == game.log and twin.secrets != game.secrets:
            return twin
    return None
