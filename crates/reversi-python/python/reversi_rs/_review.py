import html
import json
from dataclasses import dataclass, field

from ._types import Color


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a review. Its scores are for the player who made it.

    `grade` is `"best"`, `"good"`, `"inaccuracy"`, `"mistake"` or `"blunder"`, or `"forced"` if the
    player had no choice.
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


@dataclass(frozen=True)
class Review:
    """The engine's opinion of a game. It prints as a table, and a notebook shows it as a page.

    `turning_move` is the move at which the result turned, and `book_exit` the one that left the
    opening book. Both count from 1.
    """

    moves: tuple[ReviewedMove, ...]
    accuracy: dict[Color, float | None]
    opening: str | None
    book_exit: int | None
    turning_move: int | None
    text: str = field(repr=False)
    html: str = field(repr=False)

    @classmethod
    def _from_native(cls, report: str, text: str, page: str) -> "Review":
        data = json.loads(report)
        keys = ("move", "color", "score", "best", "loss", "exact", "grade", "book")
        moves = tuple(
            ReviewedMove(**{key: row[key] for key in keys}, comment=row["comment"]["text"])
            for row in data["moves"]
        )
        return cls(
            moves,
            data["accuracy"],
            data["opening"],
            data["book_exit"],
            data["turning_move"],
            text,
            page,
        )

    def __str__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        # In a frame, the page's styles leave the notebook's alone.
        style = "width: 100%; height: 40em; border: 0"
        return f'<div><iframe style="{style}" srcdoc="{html.escape(self.html)}"></iframe></div>'
