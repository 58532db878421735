"""The byte budgets, in gzipped bytes as the server sent them."""

ENGINE = r"/packs/|/pyodide-|/worker\.js"
_OUR_CODE = r"/packs/(base|game_)"

BUDGETS = {
    "page": ("A game page before any tap", 120_000),
    "total": ("Everything until the engine is ready", 4_400_000),
    "runtime": ("Of that, Pyodide and the standard library", 4_100_000),
    "our code": ("Of that, our code for one game", 150_000),
}


def weigh(server):
    """What one visit has fetched, under the names in BUDGETS."""
    total, engine, ours = map(server.bytes_served, ("", ENGINE, _OUR_CODE))
    return {"page": total - engine, "total": total, "runtime": engine - ours, "our code": ours}
