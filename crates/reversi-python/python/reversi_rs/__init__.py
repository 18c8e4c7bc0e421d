"""Reversi (Othello): fast rules, a strong engine, game records, openings and matches.

>>> import reversi_rs as rv
>>> game = rv.Game("f5d6")
>>> flipped = game.play(rv.Engine().choose(game, level="hard", seed=1))
>>> len(game.moves)
3

Squares are strings such as `"f5"`, colours are `"black"` and `"white"`, and scores are discs for
the side to move. The modules `batch`, `gymnasium` and `pettingzoo` are for machine learning.
"""

from ._clock import Clock
from ._engine import Engine, Hint, Report, ScoredMove
from ._matches import Player, RatingEstimate, Standings, estimate_rating, match
from ._native import VERSION as _VERSION
from ._native import Game, IllegalMoveError, Position, Record, Records, parse, read, write
from ._openings import (
    BookMove,
    Continuation,
    Explorer,
    Opening,
    UsualLine,
    book_moves,
    opening,
    openings,
)
from ._review import Review, ReviewedMove
from ._types import BOARDS, SQUARES, Color, Goal, Level

__version__ = _VERSION

__all__ = [
    "BOARDS",
    "SQUARES",
    "BookMove",
    "Clock",
    "Color",
    "Continuation",
    "Engine",
    "Explorer",
    "Game",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "Level",
    "Opening",
    "Player",
    "Position",
    "RatingEstimate",
    "Record",
    "Records",
    "Report",
    "Review",
    "ReviewedMove",
    "ScoredMove",
    "Standings",
    "UsualLine",
    "book_moves",
    "estimate_rating",
    "match",
    "opening",
    "openings",
    "parse",
    "read",
    "write",
]
