import html
import json
from dataclasses import dataclass, field
from typing import Any

from ._native import Position
from ._types import Color


@dataclass(frozen=True)
class Reason:
    """A fact about a move. `kind` is a name such as `"gives_corner"`, and `text` says it in English.

    `parameters` are those of that kind, such as a square. In a review, `squares` are the ones to
    mark in `position`, which `line` leads to.
    """

    kind: str
    text: str
    parameters: Any = field(hash=False)
    line: tuple[str, ...] = ()
    position: Position | None = None
    squares: tuple[str, ...] = ()

    @classmethod
    def _of(cls, kind: str, text: str, reason: Any, **place: Any) -> "Reason":
        parameters = reason[kind] if isinstance(reason, dict) else None
        if not place:
            return cls(kind, text, parameters)
        line, position, squares = place["line"], Position(place["position"]), place["squares"]
        return cls(kind, text, parameters, tuple(line), position, tuple(squares))


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a review. Its scores are for the player who made it.

    `grade` is `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`, or `"forced"` if the
    player had no choice. `reasons` are against an error and otherwise for the move, and
    `best_reasons` are for the best move. An error is `harmless` if it changed nothing.
    `comment_parts` are the sentences of the `comment` as data.
    """

    move: str
    color: Color
    score: float
    best: str
    loss: float
    exact: bool
    grade: str
    book: bool
    comment: str
    harmless: bool
    reasons: tuple[Reason, ...]
    best_reasons: tuple[Reason, ...]
    comment_parts: Any = field(repr=False, hash=False)


@dataclass(frozen=True)
class Review:
    """The engine's opinion of a game. It prints as a table, and a notebook shows it as a page.

    `turning_move` is the move at which the result turned, and `book_exit` the one that left the
    opening book. `deciding_moves` changed the chance of winning most. All count from 1.
    """

    moves: tuple[ReviewedMove, ...]
    accuracy: dict[Color, float | None]
    opening: str | None
    book_exit: int | None
    turning_move: int | None
    deciding_moves: tuple[int, ...]
    text: str = field(repr=False)
    html: str = field(repr=False)

    @classmethod
    def _from_native(cls, report: str, text: str, page: str) -> "Review":
        data = json.loads(report)
        keys = ("move", "color", "score", "best", "loss", "exact", "grade", "book", "harmless")
        moves = tuple(
            ReviewedMove(
                **{key: row[key] for key in keys},
                comment=row["comment"]["text"],
                comment_parts=row["comment"]["parts"],
                reasons=tuple(Reason._of(**it) for it in row["reasons"]),
                best_reasons=tuple(Reason._of(**it) for it in row["best_reasons"]),
            )
            for row in data["moves"]
        )
        return cls(
            moves,
            data["accuracy"],
            data["opening"],
            data["book_exit"],
            data["turning_move"],
            tuple(data["deciding_moves"]),
            text,
            page,
        )

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # In a frame, the page's styles leave the notebook's alone.
        style = "width: 100%; height: 40em; border: 0"
        return f'<div><iframe style="{style}" srcdoc="{html.escape(self.html)}"></iframe></div>'
