"""Reversi (Othello): fast rules, a strong engine, game records, openings and matches.

>>> import reversi_rs as rv
>>> game = rv.Game("f5d6")
>>> flipped = game.play(rv.Engine().choose(game, level="hard", seed=1))
>>> len(game.moves)
3

Squares are strings such as `"f5"`, colours are `"black"` and `"white"`, and scores are discs for
the side to move. The modules `batch`, `arrays`, `gymnasium` and `pettingzoo` are for machine learning.
"""

from ._clock import Clock
from ._engine import Engine, Hint, Puzzle, Report, ScoredMove
from ._language import Catalogue
from ._matches import (
    CrossTable,
    RatingEstimate,
    Standings,
    TableRow,
    estimate_rating,
    match,
    tournament,
)
from ._native import VERSION as _VERSION
from ._native import (
    Cancel,
    Cancelled,
    Game,
    IllegalMoveError,
    LossWarning,
    Position,
    Record,
    Records,
    check,
    parse,
    perft,
    read,
    write,
)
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
from ._players import Batched, Player
from ._review import Reason, Review, ReviewedMove
from ._types import BOARDS, SQUARES, Color, Difficulty, Goal, Level, Square

__version__ = _VERSION

__all__ = [
    "BOARDS",
    "SQUARES",
    "Batched",
    "BookMove",
    "Cancel",
    "Cancelled",
    "Catalogue",
    "Clock",
    "Color",
    "Continuation",
    "CrossTable",
    "Difficulty",
    "Engine",
    "Explorer",
    "Game",
    "Goal",
    "Hint",
    "IllegalMoveError",
    "Level",
    "LossWarning",
    "Opening",
    "Player",
    "Position",
    "Puzzle",
    "RatingEstimate",
    "Reason",
    "Record",
    "Records",
    "Report",
    "Review",
    "ReviewedMove",
    "ScoredMove",
    "Square",
    "Standings",
    "TableRow",
    "UsualLine",
    "book_moves",
    "check",
    "estimate_rating",
    "match",
    "opening",
    "openings",
    "parse",
    "perft",
    "read",
    "tournament",
    "write",
]
