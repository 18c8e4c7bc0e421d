from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import SupportsIndex

from . import _native
from ._native import Game
from ._types import Square


@dataclass(frozen=True)
class Batched:
    """A player whose function picks a move in each of several games at once, as a network likes to.

    It is given at most `size` games, and a match plays that many side by side.
    """

    function: Callable[[list[Game]], Iterable[Square | None]]
    size: int = 32


Player = str | int | Callable[[Game], Square | None] | Batched
"""A level, a rating, anything else that `reversi match` takes, or a function that picks a square."""

Contestant = str | tuple[str, Callable[[list[Game]], Iterable[Square | None]], int]


def contestant(player: Player) -> Contestant:
    if isinstance(player, str):
        return player
    if isinstance(player, Batched):
        return _name(player.function), player.function, player.size
    if callable(player):
        return _name(player), lambda games: [player(game) for game in games], 1
    if isinstance(player, SupportsIndex):
        return f"rating={player}"
    raise TypeError(f"a player is a level, a rating or a function, and not {player!r}")


def jobs_for(jobs: int | None, *players: Player) -> int:
    """Functions are called one at a time, so more jobs help only to fill a batch."""
    sizes = [it[2] for it in map(contestant, players) if not isinstance(it, str)]
    return max(sizes, default=_native.cores()) if jobs is None else jobs


def _name(function: object) -> str:
    return getattr(function, "__name__", type(function).__name__)
