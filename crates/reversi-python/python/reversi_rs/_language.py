import json
from typing import TYPE_CHECKING, Any

from . import _native
from ._review import Reason, ReviewedMove

if TYPE_CHECKING:
    from ._engine import Hint


class Catalogue:
    """The messages of one language: that of the first of these locales that is shipped, which
    `"en"`, `"ja"` and `"fr"` are, or else English.
    """

    def __init__(self, *locales: str) -> None:
        self._native = _native.Catalogue(locales)

    @classmethod
    def parse(cls, source: str) -> "Catalogue":
        """Reads a catalogue of your own, in Fluent's syntax. What it lacks is said in English."""
        catalogue = cls()
        catalogue._native = _native.Catalogue.parse(source)
        return catalogue

    @property
    def tag(self) -> str:
        """Its language, such as `"ja"`."""
        return self._native.tag()

    def say(self, message: "Hint | Reason | ReviewedMove") -> str:
        """The text of a hint or a reason, or the comment on a move."""
        if isinstance(message, ReviewedMove):
            return self._native.say(json.dumps({"parts": message.comment_parts}))
        if isinstance(message, Reason):
            return self._native.say(json.dumps(_plain(message), default=str))
        hint = {"move": message.move, "reasons": [_plain(it) for it in message.reasons]}
        return self._native.say(json.dumps(hint))

    def name(self, english: str) -> str:
        """Translates the name of a colour, a level, a grade, a board or an opening."""
        return self._native.name(english)

    def text(self, id: str, /, **parameters: str | float) -> str:
        """Any message by its id in the catalogue."""
        return self._native.text(id, json.dumps(parameters))


def _plain(it: Reason) -> dict[str, Any]:
    reason = it.kind if it.parameters is None else {it.kind: it.parameters}
    place = {"line": it.line, "position": it.position, "squares": it.squares}
    return {"kind": it.kind, "text": it.text, "reason": reason, **place}
