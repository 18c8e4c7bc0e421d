import json
import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._native import Game, Position, Record
from ._openings import Opening
from ._players import Player, contestant, jobs_for
from ._types import Goal, first_position


@dataclass(frozen=True)
class Standings:
    """The result of a match, from the first player's side. It prints as a report.

    `score` is the share of the points, and each interval has 95% confidence. `verdict` is that of the
    sequential test, if there was one.
    """

    wins: int
    draws: int
    losses: int
    score: float
    score_interval: tuple[float, float]
    elo: float
    elo_interval: tuple[float, float]
    forfeits: tuple[str, ...]
    verdict: Literal["passed", "failed", "undecided"] | None
    records: tuple[Record, ...] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def match(
    first: Player,
    second: Player,
    *,
    games: int = 100,
    board: str | Position = "8x8",
    goal: Goal | None = None,
    openings: Iterable[Game | Opening | str] | None = None,
    sprt: tuple[float, float] | None = None,
    seed: int | None = None,
    jobs: int | None = None,
) -> Standings:
    """Plays each opening twice, with the colours swapped. The default openings are balanced ones.

    They begin on `board`, which is a size, a name or a position. Your own `openings` have their
    own boards. The `goal` applies to both kinds.

    A player is a level such as `"hard"`, a rating such as `1500`, `"random"`, any other player
    that `reversi match` takes, such as `"depth=8,clock=5s"`, a function, or a `Batched` one.

    With `sprt=(elo0, elo1)`, it stops as soon as it can tell which of those leads is nearer the truth.

    A function gets a copy of the game, and returns a square or `None` to resign. An illegal move
    loses that game, and an exception ends the match and is raised here. `jobs` games are played
    at once: one for each core, or as many as a function takes at a time. Without a `seed`, each
    match draws its own.
    """
    players = (contestant(first), contestant(second))
    starts = None if openings is None else [_start(it, goal) for it in openings]
    start = first_position(board, goal)
    report, text, records = _native.play_match(
        players, _at_least_one(games), start, starts, sprt, seed, jobs_for(jobs, first, second)
    )
    data = json.loads(report)
    low, high = data["elo_interval"]
    return Standings(
        wins=data["wins"],
        draws=data["draws"],
        losses=data["losses"],
        score=data["score"],
        score_interval=tuple(data["score_interval"]),
        elo=_elo(data["elo"], data["score"] - 0.5),
        elo_interval=(_elo(low, -1), _elo(high, 1)),
        forfeits=_forfeits(data["forfeits"]),
        verdict=data["sprt"] and data["sprt"]["verdict"],
        records=tuple(records),
        text=text,
    )


@dataclass(frozen=True)
class RatingEstimate:
    """A measured rating, with its 95% confidence interval and the final match's opponent.

    `points` is infinite if the player won or lost every game of that match. `forfeits` describes
    each game that was lost by a fault, which lowers the rating.
    """

    points: float
    interval: tuple[float, float]
    opponent: int
    forfeits: tuple[str, ...]
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def estimate_rating(
    player: Player, *, games: int = 200, seed: int | None = None, jobs: int | None = None
) -> RatingEstimate:
    """Measures a player, as `match` takes one, on the scale of the rated opponents.

    First 100 trial games find an opponent of about the same strength. A match of `games` games
    against that opponent then gives the estimate.
    """
    report, text = _native.play_rating_test(
        contestant(player), _at_least_one(games), seed, jobs_for(jobs, player)
    )
    data = json.loads(report)
    low, high = data["interval"]
    return RatingEstimate(
        points=_elo(data["rating"], data["score"] - 0.5),
        interval=(_elo(low, -1), _elo(high, 1)),
        opponent=data["opponent"],
        forfeits=_forfeits(data["forfeits"]),
        text=text,
    )


@dataclass(frozen=True)
class TableRow:
    """One player of a tournament. `against` is its score against each player that it met."""

    name: str
    games: int
    score: float
    elo: float
    elo_interval: tuple[float, float]
    against: tuple[float | None, ...]


@dataclass(frozen=True)
class CrossTable:
    """The result of a tournament, with the players in the order given. It prints as a table."""

    players: tuple[TableRow, ...]
    forfeits: tuple[str, ...]
    records: tuple[Record, ...] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def tournament(
    *players: Player,
    games: int = 100,
    gauntlet: bool = False,
    board: str | Position = "8x8",
    goal: Goal | None = None,
    seed: int | None = None,
    jobs: int | None = None,
) -> CrossTable:
    """Plays `games` games in each pairing, and rates the players together, with a mean of 0.

    In a `gauntlet`, only the first player meets the others. The rest is as in `match`.
    """
    if len(players) < 2:
        raise ValueError("a tournament needs at least two players")
    report, text, records = _native.play_tournament(
        [contestant(it) for it in players],
        _at_least_one(games),
        first_position(board, goal),
        gauntlet,
        seed,
        jobs_for(jobs, *players),
    )
    data = json.loads(report)
    rows = (
        TableRow(
            it["name"],
            it["games"],
            it["score"],
            it["elo"],
            tuple(it["elo_interval"]),
            tuple(it["against"]),
        )
        for it in data["players"]
    )
    return CrossTable(tuple(rows), _forfeits(data["forfeits"]), tuple(records), text)


def _forfeits(games: list[dict[str, object]]) -> tuple[str, ...]:
    line = "game {game}: {player} {reason}; board {board}; moves {transcript}"
    return tuple(line.format(**it) for it in games)


def _start(opening: Game | Opening | str, goal: Goal | None) -> Game:
    return Game(opening.game if isinstance(opening, Opening) else opening, goal=goal)


def _at_least_one(games: int) -> int:
    if games < 1:
        raise ValueError(f"a match needs at least one game, and not {games}")
    return games


def _elo(value: float | None, sign: float) -> float:
    """JSON has no infinity."""
    return math.copysign(math.inf, sign) if value is None else value
