"""Markup that is safe by construction: plain strings are always escaped."""

from collections.abc import Iterable
from typing import TypeAlias

SITE_ROOT = "~/"
"""Starts an address within the site. The page swaps in its own way to the top."""

_VOID = frozenset(("br", "hr", "img", "input"))


class Html(str):
    """Text that is already markup."""

    __slots__ = ()


Content: TypeAlias = "str | bool | Iterable[Content] | None"
"""Children. None and False are left out, so `condition and tag(...)` works."""


def join(*children: Content) -> Html:
    """Children one after another."""
    return Html(_markup(children))


def tag(name: str, /, *children: Content, **attributes: str | float | bool | None) -> Html:
    """An element. `class_` is class, `aria_label` is aria-label, and True is a bare attribute."""
    opening = name
    for key, value in attributes.items():
        if value is not None and value is not False:
            text = "" if value is True else f'="{_escaped(str(value))}"'
            opening += f" {key.rstrip('_').replace('_', '-')}{text}"
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{_markup(children)}</{name}>")


def _escaped(text: str) -> str:
    # The standard `html` module would add its table of entities to everyone's download.
    text = text.replace("&", "&amp;").replace('"', "&quot;")
    return text.replace("<", "&lt;").replace(">", "&gt;")


def _markup(child: Content) -> str:
    if isinstance(child, str):
        return child if isinstance(child, Html) else _escaped(child)
    if child is None or isinstance(child, bool):
        return ""
    return "".join([each if type(each) is Html else _markup(each) for each in child])
