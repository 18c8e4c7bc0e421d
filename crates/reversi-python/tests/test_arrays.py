import numpy as np
import pytest
import reversi_rs as rv
from reversi_rs import arrays
from reversi_rs.batch import Batch
from reversi_rs.gymnasium import ReversiEnv
from reversi_rs.pettingzoo import ReversiEnv as TwoAgents


def played(moves, board="8x8", games=20):
    batch, random = Batch(games, board=board), np.random.default_rng(1)
    for _ in range(moves):
        legal = batch.observe().legal
        batch.step((random.random(legal.shape) * legal).argmax(axis=1))
    return batch


def test_labels_are_the_engines_own_on_any_number_of_threads():
    positions, engine = [it for it in played(50).positions if it.empties < 20], rv.Engine()
    labels = arrays.solve(positions, all_moves=True)
    for position, value, action, scores in zip(
        positions, labels.values, labels.actions, labels.scores, strict=True
    ):
        report = engine.solve(position, all_moves=True)
        assert value == report.score == scores[action]
        found = {rv.SQUARES[it]: scores[it] for it in np.flatnonzero(~np.isnan(scores))}
        assert found == {it.move: it.score for it in report.moves}
    assert labels.exact.all()

    many = played(20, games=1000).positions
    assert list(arrays.evaluate(many)) == [engine.evaluate(it) for it in many]
    one, three = (arrays.search(many, depth=3, threads=it).values for it in (1, 3))
    assert (one == three).all() and len(arrays.search([]).values) == 0


@pytest.mark.parametrize("board", ["8x8", "6x6", "octagon"])
def test_planes_and_their_symmetries_are_positions_with_the_turned_moves(board):
    batch = played(9, board)
    seen = arrays.to_planes(batch.positions)
    assert arrays.from_planes(seen.boards, seen.turn, board=board) == batch.positions
    images = arrays.symmetries(seen.boards, board=board)
    assert (images[0] == seen.boards).all() and len({it.tobytes() for it in images}) == 8
    for boards, legal in zip(images, arrays.symmetries(seen.legal, board=board), strict=True):
        turned = Batch.from_positions(
            arrays.from_planes(boards, seen.turn, board=board), restart=board
        )
        assert (turned.observe().legal == legal).all()
    with pytest.raises(ValueError, match="board 0: a1 has two discs"):
        arrays.from_planes(np.ones((1, 2, 8, 8)))
    for turn in "black", -1:
        with pytest.raises(ValueError, match="0 for black"):
            arrays.from_planes(seen.boards, turn, board=board)


def test_an_action_number_stands_for_its_square_and_a_history_has_its_passes():
    assert rv.Game([37, 45, np.int64(44), "d6"]).transcript == "f5f6e6d6"
    assert rv.Game().play(37) == rv.Position().flips(np.int8(37)) == ["e5"]
    game = rv.Game("d3c3b3b2f5a3a1c1e3")
    assert game.actions[-2] == 64 and rv.Game(game.actions) == game
    with pytest.raises(rv.IllegalMoveError, match="move 2"):
        rv.Game([37, 64])
    with pytest.raises(ValueError, match="99"):
        rv.Game().play(99)


def test_a_batched_player_plays_the_games_of_a_plain_one():
    sizes = []

    def first_moves(games):
        sizes.append(len(games))
        return arrays.to_planes(games).legal.argmax(axis=1)

    batched = rv.match(rv.Batched(first_moves, 8), "easy", games=16, seed=1)
    plain = rv.match(lambda game: game.legal_moves[0], "easy", games=16, seed=1)
    assert sorted(str(it.game) for it in batched.records) == sorted(
        str(it.game) for it in plain.records
    )
    assert 1 < max(sizes) <= 8
    with pytest.raises(ValueError, match="returned 0 moves"):
        rv.match(rv.Batched(lambda games: []), "easy")


@pytest.mark.parametrize(
    "opponent", ["hard", "mini,rating=900", "random", 1500, lambda it: it.legal_moves[0]]
)
def test_the_environment_takes_any_opponent(opponent):
    env = ReversiEnv(opponent=opponent, color="white")
    env.reset(seed=1)
    assert len(env.game.moves) == 1


def test_two_agents_stop_at_an_outside_truncation():
    env = TwoAgents()
    env.truncations = dict.fromkeys(env.agents, True)
    for _ in env.agent_iter():
        env.step(None)
    assert env.agents == []
