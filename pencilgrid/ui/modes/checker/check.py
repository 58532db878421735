"""What the checks share: the rules in force, a curtain and a sheet to copy."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated

from game_core.checker import Checker, PaperGrid
from game_core.rules import Rules
from pencilgrid.ui.mode import Action, Mode, News
from pencilgrid.ui.table.copying import Copying, checker_for


@dataclass(frozen=True, kw_only=True)
class Check(Copying):
    """One use of the checker, from its menu and back to it."""

    rules: Annotated[Rules, "rules"]
    menu: Annotated[Mode, "menu"]
    looking: Annotated[bool, "looking"] = False
    """Whether the curtain is open. It is never saved so."""

    @property
    def checker(self) -> Checker:
        """The game's checker."""
        return checker_for(self.rules)

    @cached_property
    def sheets(self) -> tuple[PaperGrid, ...]:
        """Every grid on the table."""
        return tuple(self.checker.sheets(self.rules.roles))

    def resting(self) -> Mode:
        return replace(self, looking=False, news=News()) if self.looking else self

    def verify(self) -> None:
        checker_for(self.rules)
        self.menu.verify()

    def do_menu(self, action: Action) -> Mode:
        """Forget what was entered, and go back to the choice of checks."""
        return self.menu
