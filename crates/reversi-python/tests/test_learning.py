import pickle

import gymnasium
import numpy as np
import pytest
import reversi_rs as rv
import reversi_rs.gymnasium
import reversi_rs.pettingzoo
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from reversi_rs.batch import Batch

OTHER = {"black": "white", "white": "black"}


def plane(game, color):
    return np.array([game.position.color_at(it) == color for it in rv.SQUARES]).reshape(8, 8)


@pytest.mark.parametrize("variant", [{}, {"board": "6x6", "goal": "fewest"}, {"board": "octagon"}])
def test_a_batch_agrees_with_single_games_through_passes_and_restarts(variant):
    batch, chance = Batch(20, **variant), np.random.default_rng(1)
    games = [rv.Game(**variant) for _ in range(20)]
    seen, passes, endings = batch.observe(), 0, 0
    for _ in range(130):
        for game, boards, legal, turn in zip(games, *seen, strict=True):
            assert (boards == [plane(game, game.turn), plane(game, OTHER[game.turn])]).all()
            assert [rv.SQUARES[it] for it in np.flatnonzero(legal)] == game.legal_moves
            assert turn == (game.turn == "white")
        actions = [chance.choice(np.flatnonzero(legal)) for legal in seen.legal]
        batch = pickle.loads(pickle.dumps(batch))
        seen, rewards, ended = batch.step(actions)
        for index, game in enumerate(games):
            mover = game.turn
            game.play(rv.SQUARES[actions[index]])
            assert rewards[index] == {mover: 1, OTHER[mover]: -1, None: 0}[game.winner]
            assert ended[index] == game.is_over
            passes, endings = passes + (game.turn == mover), endings + game.is_over
            games[index] = rv.Game(**variant) if game.is_over else game
    assert passes > 0 and endings >= 40


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([19, 0], rv.IllegalMoveError, "game 1: a1 flips no discs"),
        ([19, 19 + 256], ValueError, "game 1: the action 275"),
        ([19, -1], ValueError, "0 to 63"),
        ([19], ValueError, "shape"),
        ([[19, 19]], ValueError, "shape"),
        ([19.0, 19.0], TypeError, "whole numbers"),
    ],
)
def test_a_bad_step_changes_nothing(actions, error, words):
    batch = Batch(2)
    with pytest.raises(error, match=words):
        batch.step(actions)
    assert batch.positions == [rv.Position()] * 2


@pytest.mark.filterwarnings("error")
def test_gymnasiums_own_check():
    check_env(gymnasium.make("Reversi-v0", rating=800, render_mode="ansi").unwrapped)


@pytest.mark.parametrize("color", ["black", "white"])
def test_random_moves_lose_to_a_strong_rating(color):
    env = reversi_rs.gymnasium.ReversiEnv(rating=2400, color=color, illegal="raise")
    (board, info), ended = env.reset(seed=1), False
    env.action_space.seed(1)
    with pytest.raises(rv.IllegalMoveError):
        env.step(0)
    while not ended:
        assert (board[:, :, 0] == plane(env.game, color)).all()
        board, reward, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (reward, env.game.winner) == (-1, OTHER[color])


def test_by_default_an_illegal_action_loses():
    env = reversi_rs.gymnasium.ReversiEnv()
    env.reset(seed=1)
    _, reward, ended, _, info = env.step(0)
    assert (reward, ended, info["illegal"]) == (-1, True, True)
    assert env.step(np.flatnonzero(info["action_mask"])[0])[1:3] == (0, True)
    with pytest.raises(ValueError, match="0 to 63"):
        env.step(-1)
    with pytest.raises(ValueError, match="400 to 2800"):
        reversi_rs.gymnasium.ReversiEnv(rating=1)


def test_pettingzoos_own_checks():
    api_test(reversi_rs.pettingzoo.ReversiEnv(), num_cycles=200)
    seed_test(reversi_rs.pettingzoo.ReversiEnv)


def test_two_agents_are_rewarded_by_the_result():
    env = reversi_rs.pettingzoo.ReversiEnv()
    with pytest.raises(rv.IllegalMoveError):
        env.step(0)
    for square in rv.Game("d3c3b3d2e1d6d7e3f4").moves:
        env.step(rv.SQUARES.index(square))
    assert env.rewards == {"player_0": 1, "player_1": -1} and all(env.terminations.values())


def test_both_environments_take_a_board_and_a_goal():
    variant = {"board": "4x4", "goal": "fewest"}
    api_test(reversi_rs.pettingzoo.ReversiEnv(**variant), num_cycles=50)
    env = reversi_rs.gymnasium.ReversiEnv(illegal="raise", color="black", **variant)
    (_, info), ended = env.reset(seed=1), False
    while not ended:
        _, reward, ended, _, info = env.step(np.flatnonzero(info["action_mask"])[0])
    assert env.game.start == rv.Game(**variant).position
    assert reward == np.sign(env.game.count("white") - env.game.count("black"))
