import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import ray
import reversi_rs as rv

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(example, *arguments):
    command = [sys.executable, EXAMPLES / example, *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture(autouse=True)
def no_usage_statistics(monkeypatch):
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")


def test_the_bot_is_measured_and_reviewed():
    assert "the worst move was" in run("bot.py")


def test_a_network_is_trained_and_rated():
    assert "network" in run("train.py", "--games=50", "--steps=200")


def test_shards_from_a_local_instance_are_the_trainers_own(tmp_path, programs):
    trainer, options = programs / "reversi-train", ["--games=3", "--depth=2"]
    run("cluster.py", "self-play", trainer, tmp_path / "shards", "--shards=3", *options)
    for seed in (1, 2, 3):
        alone = tmp_path / f"alone-{seed}"
        subprocess.run([trainer, "self-play", alone, f"--seed={seed}", *options], check=True)
        assert (tmp_path / f"shards/{seed}.shard").read_bytes() == alone.read_bytes()


def test_a_review_on_a_cluster_is_that_of_one_process(tmp_path):
    games, alone, spread = tmp_path / "games.pgn", tmp_path / "alone", tmp_path / "spread"
    rv.write(games, rv.match("easy", "random", games=60, seed=0).records)
    games.write_text('[Event "Damaged"]\n1. f5 f5 *\n\n' + games.read_text())
    run("cluster.py", "--serial", "review", games, alone, "--depth=1")
    with ray.init("local", num_cpus=1, include_dashboard=False) as cluster:
        run(
            "cluster.py",
            f"--address={cluster.address_info['address']}",
            "review",
            games,
            spread,
            "--depth=1",
        )
    assert spread.read_bytes() == alone.read_bytes()
    assert [json.loads(line)["black"] for line in alone.open()] == ["easy", "random"] * 30


def test_the_manuals_code_runs():
    blocks = re.findall(
        "```python\n(.*?)```", (EXAMPLES.parent / "README.md").read_text(), re.DOTALL
    )
    assert len(blocks) >= 4
    for block in blocks:
        subprocess.run([sys.executable, "-c", block], check=True)
