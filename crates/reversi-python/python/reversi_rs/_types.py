from typing import Literal

from ._native import Game, Position, Record, list_boards

Color = Literal["black", "white"]
Goal = Literal["most", "fewest"]
Level = Literal["easy", "medium", "hard", "expert", "master"]

Subject = Game | Position | Record | str
"""What a question can be about. A game, a record or a transcript stands for its last position."""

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
