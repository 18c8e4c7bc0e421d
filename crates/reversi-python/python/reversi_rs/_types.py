from collections.abc import Iterable
from typing import Literal, SupportsIndex

from ._native import Game, Position, Record, list_boards

Color = Literal["black", "white"]
Goal = Literal["most", "fewest"]
Level = Literal["easy", "medium", "hard", "expert", "master"]
Difficulty = Literal["easy", "medium", "hard"]

Square = str | SupportsIndex
"""A name such as `"f5"`, or an action number, which is the square's index in `SQUARES`."""

Subject = Game | Position | Record | str | Iterable[Square]
"""What a question can be about. A game, a record or its moves stand for the last position."""

SQUARES: tuple[str, ...] = tuple(column + row for row in "12345678" for column in "abcdefgh")
"""Each square, at the index that bitboards and actions give it."""

BOARDS: tuple[str, ...] = tuple(list_boards())
"""The boards to offer in a menu. Any other size from `"4x4"` to `"8x8"` is a board too."""


def first_position(board: str | Position, goal: Goal | None) -> Position:
    """Where games begin on a board with this name, or else the position itself."""
    game = Game(board, goal=goal) if isinstance(board, Position) else Game(board=board, goal=goal)
    if game.is_over:
        raise ValueError("neither side can move in the starting position")
    return game.position
