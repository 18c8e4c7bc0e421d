"""One side of a game against any opponent. It needs the extra `gymnasium`.

Importing this module registers the environment as `Reversi-v0`.
"""

from typing import Any, Literal

import gymnasium
import numpy as np
from numpy.typing import NDArray

from . import _native, _planes
from ._native import Game, Position
from ._players import Player, contestant
from ._types import SQUARES, Color, Goal, Square, first_position

__all__ = ["ReversiEnv"]

_Board = NDArray[np.int8]


class ReversiEnv(gymnasium.Env[_Board, np.int64]):
    """The agent plays `color`, or a side drawn for each game, against a rating from 400 to 2800.

    An `opponent` takes the place of that rating. It is any player that `reversi_rs.match` takes.

    An observation has the shape (8, 8, 2): by row and column, the agent's discs and the opponent's.
    An action is 8 times a square's row plus its column, and `info["action_mask"]` marks the legal
    ones. The reward is 1 for a win, -1 for a loss, and otherwise 0. `board` is a size such as
    `"6x6"`, a name or a position, and the shapes are the same on every board.

    Agents that know nothing of masks try illegal moves, so by default one loses the game and sets
    `info["illegal"]`. With `illegal="raise"` it raises `IllegalMoveError`, and changes nothing.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}

    def __init__(
        self,
        rating: int = 1200,
        color: Color | None = None,
        illegal: Literal["lose", "raise"] = "lose",
        render_mode: Literal["ansi"] | None = None,
        board: str | Position = "8x8",
        goal: Goal | None = None,
        opponent: Player | None = None,
    ) -> None:
        if color not in ("black", "white", None):
            raise ValueError(f"color is 'black', 'white' or None, and not {color!r}")
        if illegal not in ("lose", "raise"):
            raise ValueError(f"illegal is 'lose' or 'raise', and not {illegal!r}")
        self.observation_space = _planes.board_space()
        self.action_space = gymnasium.spaces.Discrete(len(SQUARES))
        self.rating, self.illegal, self.render_mode = rating, illegal, render_mode
        self.game = Game(first_position(board, goal))
        self.color: Color = color or "black"
        self._draws_color, self._has_forfeited = color is None, False
        self.opponent, self._seed = opponent, 0
        # A wrong name or rating is better refused now than in the middle of a run.
        if isinstance(contestant(self._player()), str):
            self._opponents_move()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Board, dict[str, Any]]:
        super().reset(seed=seed)
        self.game, self._seed = Game(self.game.start), int(self.np_random.integers(2**63))
        self._has_forfeited = False
        if self._draws_color:
            self.color = "black" if self.np_random.random() < 0.5 else "white"
        self._reply()
        return _planes.board(self.game, self.color), {"action_mask": self.action_masks()}

    def step(self, action: "int | np.int64") -> tuple[_Board, float, bool, bool, dict[str, Any]]:
        square = _planes.square_of(action)
        if self._has_forfeited or self.game.is_over:
            return self._result(0.0)
        self._has_forfeited = self.illegal == "lose" and square not in self.game.legal_moves
        if self._has_forfeited:
            return self._result(-1.0)
        self.game.play(square)
        self._reply()
        return self._result(_planes.reward(self.game, self.color))

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that masking algorithms ask for."""
        return _planes.action_mask(self.game, self.color)

    def render(self) -> Any:
        return self.game.diagram() if self.render_mode == "ansi" else None

    def _result(self, reward: float) -> tuple[_Board, float, bool, bool, dict[str, Any]]:
        info = {"action_mask": self.action_masks(), "illegal": self._has_forfeited}
        has_ended = self._has_forfeited or self.game.is_over
        return _planes.board(self.game, self.color), reward, has_ended, False, info

    def _reply(self) -> None:
        while self.game.turn not in (self.color, None):
            self.game.play(self._opponents_move())

    def _player(self) -> Player:
        return self.rating if self.opponent is None else self.opponent

    def _opponents_move(self) -> Square:
        player = contestant(self._player())
        if isinstance(player, str):
            return _native.ask_player(player, self.game, self._seed)
        (square,) = player[1]([self.game.copy()])
        if square is None:
            raise ValueError("an environment's opponent cannot resign")
        return square


gymnasium.register("Reversi-v0", entry_point="reversi_rs.gymnasium:ReversiEnv")
