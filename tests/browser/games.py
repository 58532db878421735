"""Whole games, for any kind of player."""

from tests.browser.player import Player

EVERY_SQUARE = [f"{column}{row}" for row in range(1, 7) for column in "ABCDEF"]


def calling(page):
    player = Player.at_game(page, "fleet-search")
    player.start()
    player.press("Hide my fleet for me")
    player.press("Hide my fleet for me")
    return player


def misses(layout):
    return [square for square in EVERY_SQUARE if square not in layout]


def duel(player, *, ann_misses=0, bo_misses=0, names=("Ann", "Bo")):
    """Place both fleets and call until the end. Each side misses as often as it is told to."""
    first, second = map(player.place, names)
    anns, bos = misses(second)[:ann_misses] + second, misses(first)[:bo_misses] + first
    for pair in zip(anns, bos, strict=False):
        for square in pair:
            if player.screen != "reveal":
                player.move(square)


def trail(player, route, guesses, hider="Ann"):
    start, *steps = route.split()
    player.show(hider)
    player.move(start)
    for number, (step, guess) in enumerate(zip(steps, guesses.split(), strict=True)):
        if number:
            player.show(hider)
        player.move(step)
        player.move(guess)
