"""Whole arrays of positions: their scores, planes and symmetries. It needs the extra `numpy`.

`positions` is any iterable of positions, games or transcripts. `threads` is all cores by default.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Position
from ._types import Goal, Subject, first_position
from .batch import Observation, _observation

__all__ = ["Labels", "evaluate", "from_planes", "search", "solve", "symmetries", "to_planes"]


class Labels(NamedTuple):
    """What the engine found in each position. The number of threads does not change it."""

    values: NDArray[np.float32]
    """The score in discs, for the side to move."""
    actions: NDArray[np.int8]
    """The best move, or -1 where the side to move has none."""
    exact: NDArray[np.bool_]
    scores: NDArray[np.float32] | None
    """With `all_moves`, of shape (positions, 64): each legal move's score, and NaN elsewhere."""


def evaluate(positions: Iterable[Subject], *, threads: int | None = None) -> NDArray[np.float32]:
    """The score of each position with no search at all."""
    return np.frombuffer(_native.evaluate_positions(list(positions), _threads(threads)), np.float32)


def search(
    positions: Iterable[Subject],
    *,
    depth: int | None = None,
    nodes: int | None = None,
    all_moves: bool = False,
    threads: int | None = None,
) -> Labels:
    """Searches each position as `Engine.search` does, or with `all_moves` as `Engine.analyze` does."""
    return _labels(positions, (depth, nodes), all_moves, threads)


def solve(
    positions: Iterable[Subject], *, all_moves: bool = False, threads: int | None = None
) -> Labels:
    """The exact score of each position."""
    return _labels(positions, None, all_moves, threads)


def to_planes(positions: Iterable[Subject]) -> Observation:
    """The positions as a `Batch` shows its games."""
    return _observation(*_native.to_planes(list(positions)))


def from_planes(
    boards: ArrayLike,
    turn: ArrayLike = 0,
    *,
    board: str | Position = "8x8",
    goal: Goal | None = None,
) -> list[Position]:
    """The positions of planes that have the shape (positions, 2, 8, 8), with the mover's discs first.

    `turn` is 0 where black is to move, and 1 where white is. `board` and `goal` say what planes cannot.
    """
    planes = np.asarray(boards)
    if planes.shape[1:] != (2, 8, 8) or not np.isin(planes, (0, 1)).all():
        raise ValueError(
            f"expected 0 and 1 in the shape (positions, 2, 8, 8), and got {planes.shape}"
        )
    if not np.isin(turn, (0, 1)).all():
        raise ValueError("expected turn to be 0 for black or 1 for white")
    discs = np.packbits(planes.astype(np.bool_), axis=-1, bitorder="little")
    turns = np.broadcast_to(np.asarray(turn) != 0, len(planes))
    return _native.from_planes(discs.tobytes(), turns.tobytes(), first_position(board, goal))


def symmetries(array: ArrayLike, *, board: str | Position = "8x8") -> NDArray[Any]:
    """The eight ways to turn or mirror boards (..., 8, 8) or policies (..., 64), along a new first axis.

    The first is the array itself, and the order is the same for both. A smaller `board` stays in the
    top left corner, and its holes become 0.
    """
    values = np.asarray(array)
    if values.shape[-2:] != (8, 8) and values.shape[-1:] != (64,):
        raise ValueError(f"expected the shape (..., 8, 8) or (..., 64), and got {values.shape}")
    rows = values.reshape(-1, 64)
    images = np.zeros((8, *rows.shape), values.dtype)
    for image, targets in zip(
        images, np.array(_native.symmetry_targets(first_position(board, None))), strict=True
    ):
        image[:, targets[targets >= 0]] = rows[:, targets >= 0]
    return images.reshape(8, *values.shape)


def _labels(
    positions: Iterable[Subject],
    limits: tuple[int | None, int | None] | None,
    all_moves: bool,
    threads: int | None,
) -> Labels:
    values, actions, exact, scores = _native.search_positions(
        list(positions), limits, all_moves, _threads(threads)
    )
    return Labels(
        np.frombuffer(values, np.float32),
        np.frombuffer(actions, np.int8),
        np.frombuffer(exact, np.bool_),
        np.frombuffer(scores, np.float32).reshape(-1, 64) if all_moves else None,
    )


def _threads(threads: int | None) -> int:
    return _native.cores() if threads is None else threads
