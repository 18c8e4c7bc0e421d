"""A game between two agents. It needs the extra `pettingzoo`."""

from typing import Any, Literal

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _planes
from ._native import Game, Position
from ._types import SQUARES, Color, Goal, first_position

__all__ = ["ReversiEnv"]

_COLORS: dict[str, Color] = {"player_0": "black", "player_1": "white"}
_Observation = dict[str, NDArray[np.int8]]


class ReversiEnv(AECEnv[str, _Observation, Any]):
    """`player_0` is black, and `player_1` is white. An agent whose opponent is stuck moves again.

    An agent's `observation` has the shape (8, 8, 2): by row and column, its own discs and its
    opponent's. An action is 8 times a square's row plus its column, and `action_mask` marks the
    legal ones. Any other raises `IllegalMoveError`, and changes nothing. `board` is a size such as
    `"6x6"`, a name or a position, and the shapes are the same on every board.
    """

    metadata = {"name": "reversi_v0", "render_modes": ["ansi"], "is_parallelizable": False}

    def __init__(
        self,
        render_mode: Literal["ansi"] | None = None,
        board: str | Position = "8x8",
        goal: Goal | None = None,
    ) -> None:
        self.render_mode, self._start = render_mode, first_position(board, goal)
        self.possible_agents = list(_COLORS)
        self.action_spaces = {agent: spaces.Discrete(len(SQUARES)) for agent in _COLORS}
        self.observation_spaces = {agent: _observation_space() for agent in _COLORS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = Game(self._start)
        self.agents = list(_COLORS)
        self.agent_selection = self.agents[self._start.turn == "white"]
        self.rewards = dict.fromkeys(_COLORS, 0.0)
        self._cumulative_rewards = dict.fromkeys(_COLORS, 0.0)
        self.terminations = dict.fromkeys(_COLORS, False)
        self.truncations = dict.fromkeys(_COLORS, False)
        self.infos = {agent: {} for agent in _COLORS}

    def observe(self, agent: str) -> _Observation:
        return {
            "observation": _planes.board(self.game, _COLORS[agent]),
            "action_mask": _planes.action_mask(self.game, _COLORS[agent]),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            return self._was_dead_step(action)
        self.game.play(_planes.square_of(action))
        for agent, color in _COLORS.items():
            self.rewards[agent] = _planes.reward(self.game, color)
            self.terminations[agent] = self.game.is_over
            if self.game.position.turn == color:
                self.agent_selection = agent
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self.game.diagram() if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def _observation_space() -> spaces.Space[Any]:
    mask = spaces.Box(0, 1, (len(SQUARES),), np.int8)
    return spaces.Dict({"observation": _planes.board_space(), "action_mask": mask})
