"""Times labelling 100,000 positions at depth 4, from Python and from Rust, in alternating rounds.

Give it the path of the benchmarks' program `label`, built for release.
"""

import statistics
import subprocess
import sys
import time

import numpy as np
from reversi_rs import arrays
from reversi_rs.batch import Batch

batch, random, positions = Batch(2000), np.random.default_rng(1), []
for _ in range(50):
    legal = batch.observe().legal
    batch.step((random.random(legal.shape) * legal).argmax(axis=1))
    positions += batch.positions
boards = "\n".join(map(str, positions))

ratios = []
for _ in range(7):
    in_rust = float(subprocess.check_output([sys.argv[1]], input=boards, text=True))
    started = time.perf_counter()
    arrays.search(positions, depth=4)
    ratios.append((time.perf_counter() - started) / in_rust)
print(f"Rust takes {in_rust:.2f} s, and Python {statistics.median(ratios):.2f} times as long")
