"""Trains a small network to play 6×6 from the engine's labels, and rates it against the levels."""

import argparse

import numpy as np
import reversi_rs as rv
from numpy.typing import NDArray
from reversi_rs import arrays
from reversi_rs.batch import Batch

BOARD, HIDDEN, RATE = "6x6", 128, 0.5

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--games", type=int, default=2000, help="how many games to learn from")
parser.add_argument("--steps", type=int, default=20_000, help="how many steps of learning")
args = parser.parse_args()
random = np.random.default_rng(1)

# Play games that are half random, and note the engine's move in each position.
batch, inputs, targets = Batch(args.games, board=BOARD), [], []
for _ in range(32):
    seen, best = batch.observe(), arrays.search(batch.positions, depth=4).actions
    inputs.append(arrays.symmetries(seen.boards, board=BOARD).reshape(-1, 128))
    targets.append(arrays.symmetries(np.eye(64, dtype=np.uint8)[best], board=BOARD).reshape(-1, 64))
    any_move = (random.random(seen.legal.shape) * seen.legal).argmax(axis=1)
    batch.step(np.where(random.random(len(batch)) < 0.5, best, any_move))
boards, moves = np.concatenate(inputs), np.concatenate(targets)

# One hidden layer, and a softmax over the squares.
first = random.normal(0, 0.1, (128, HIDDEN)).astype(np.float32)
second = random.normal(0, 0.1, (HIDDEN, 64)).astype(np.float32)
for step in range(args.steps):
    rows = random.integers(len(boards), size=256)
    hidden = np.maximum(boards[rows] @ first, 0)
    odds = np.exp(hidden @ second)
    error = (odds / odds.sum(axis=1, keepdims=True) - moves[rows]) * (
        RATE * (1 - step / args.steps) / 256
    )
    first -= boards[rows].T @ (error @ second.T * (hidden > 0))
    second -= hidden.T @ error


def network(games: list[rv.Game]) -> NDArray[np.intp]:
    seen = arrays.to_planes(games)
    appeal = np.maximum(seen.boards.reshape(-1, 128) @ first, 0) @ second
    return np.asarray(np.where(seen.legal, appeal, -np.inf).argmax(axis=1))


print(
    rv.tournament(rv.Batched(network), "easy", "medium", "hard", gauntlet=True, board=BOARD, seed=1)
)
