"""Many games stepped in one call, for machine learning. It needs the extra `numpy`."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Game, Position
from ._types import Goal, Subject, first_position

__all__ = ["Batch", "Observation", "Step"]


class Observation(NamedTuple):
    """The games as the side to move sees each of them."""

    boards: NDArray[np.uint8]
    """Of shape (games, 2, 8, 8): the mover's discs and the opponent's, by row and column."""
    legal: NDArray[np.bool_]
    """Of shape (games, 64). In a batch, every game has a legal move."""
    turn: NDArray[np.uint8]
    """0 where black is to move, and 1 where white is."""


def _observation(boards: bytearray, legal: bytearray, turn: bytearray) -> Observation:
    return Observation(
        np.frombuffer(boards, np.uint8).reshape(-1, 2, 8, 8),
        np.frombuffer(legal, np.bool_).reshape(-1, 64),
        np.frombuffer(turn, np.uint8),
    )


class Step(NamedTuple):
    """What came of one move in each game."""

    observation: Observation
    rewards: NDArray[np.int8]
    """For the side that moved: 1 if the game ended in its win, -1 in its loss, and otherwise 0."""
    ended: NDArray[np.bool_]
    """Where this is true, the observation is of a new game."""


class Batch:
    """A number of games. A side that is stuck passes automatically, and a game that ends restarts.

    An action is a square's index in `reversi_rs.SQUARES`, which is 8 times its row plus its column.
    `board` is a size such as `"6x6"`, a name or a position. The arrays are 8 by 8 on every board.
    """

    def __init__(
        self, games: int, *, board: str | Position = "8x8", goal: Goal | None = None
    ) -> None:
        if games < 1:
            raise ValueError(f"a batch needs at least one game, and not {games}")
        self._size, self._start = games, str(first_position(board, goal))
        self.reset()

    @classmethod
    def from_positions(
        cls, positions: Iterable[Subject], *, restart: str | Position | None = None
    ) -> "Batch":
        """A game from each of these positions, none of which may be over.

        A game that ends starts again on the board `restart`, which may be left out in the usual game.
        """
        starts = [Game(it).position for it in positions]
        if restart is None and any(it.holes or it.goal != "most" for it in starts):
            raise ValueError("these positions are of a variant: give the position to restart from")
        batch = cls(len(starts), board=restart or "8x8")
        batch.__setstate__((batch._start, [str(it) for it in starts]))
        return batch

    @property
    def positions(self) -> list[Position]:
        """The position of each game, such as to ask an engine about."""
        return self._native.positions()

    def reset(self) -> Observation:
        """Starts every game afresh."""
        self.__setstate__((self._start, [self._start] * self._size))
        return self.observe()

    def observe(self) -> Observation:
        """The games as they stand, in new arrays."""
        return _observation(*self._native.observe())

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action in each game. If any of them is wrong, no game changes."""
        squares = np.asarray(actions)
        if squares.shape != (self._size,):
            raise ValueError(f"expected actions of shape ({self._size},), and got {squares.shape}")
        if squares.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, and these are {squares.dtype}")
        rewards, ended = self._native.step(squares.astype(np.int64, copy=False).tobytes())
        return Step(self.observe(), np.frombuffer(rewards, np.int8), np.frombuffer(ended, np.bool_))

    def __len__(self) -> int:
        return self._size

    def __getstate__(self) -> tuple[str, list[str]]:
        return self._start, [str(position) for position in self.positions]

    def __setstate__(self, state: tuple[str, list[str]]) -> None:
        self._start, boards = state
        self._size, self._native = len(boards), _native.Batch(self._start, boards)
