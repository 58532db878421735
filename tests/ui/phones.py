"""A mode driven through the bridge, as a page drives it."""

import json
import re
from html import unescape

from pencilgrid.ui.bridge import respond
from pencilgrid.ui.saves import state_of


class Phone:
    """Presses only buttons that are on the screen."""

    def __init__(self, mode):
        self.response = {"state": state_of(mode)}
        self.presses = 0
        self._send("resume", {})

    def _send(self, action, form):
        self.presses += 1
        request = {"state": self.response["state"], "action": action, "form": form}
        self.response = json.loads(respond(json.dumps({**request, "seed": str(self.presses)})))

    def do(self, *actions, **form):
        for action in actions:
            assert action in self.actions, self.said
            self._send(action, form)
        return self

    def follow_up(self):
        self._send(self.response["follow_up"], {})
        return self

    def reopen(self):
        """Close the page, and come back to what was saved."""
        self.response = self.response.get("rest", self.response)
        self._send("resume", {})
        return self

    @property
    def actions(self):
        return re.findall('data-do="([^"]*)"', self.response["html"])

    @property
    def said(self):
        return unescape(re.sub("<[^>]*>", "", self.response["status"]))

    @property
    def shown(self):
        return unescape(re.sub("<[^>]*>", " ", self.response["html"]))

    @property
    def outward(self):
        """All that can be seen or heard."""
        return {key: value for key, value in self.response.items() if key != "state"}
