"""Spreads self-play, or the review of a large file, over Ray.

    python cluster.py self-play target/release/reversi-train shards --shards 100
    python cluster.py --address ray://head:10001 review games.wtb reviews.jsonl

It starts a local Ray instance unless it is given a cluster's address, or --serial. The output is
the same whichever it is. Each node needs reversi-rs installed. The trainer is sent to the nodes,
so they must have the system and processor family that it was built for.
"""

import argparse
import dataclasses
import itertools
import json
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import reversi_rs as rv

GAMES_TO_A_TASK = 10

Spread = Callable[[Callable[[Any, Any], bytes], Any, Iterable[Any]], Iterator[bytes]]
"""Calls a function with what all tasks share and with each task, and yields the results in order."""


def serially(
    work: Callable[[Any, Any], bytes], shared: Any, tasks: Iterable[Any]
) -> Iterator[bytes]:
    return (work(shared, task) for task in tasks)


def over_ray(
    work: Callable[[Any, Any], bytes], shared: Any, tasks: Iterable[Any]
) -> Iterator[bytes]:
    import ray

    remote, stored = ray.remote(work), ray.put(shared)
    running: deque[ray.ObjectRef[bytes]] = deque()
    for task in tasks:
        running.append(remote.remote(stored, task))
        # Enough to keep every core busy, and few enough that memory does not grow with the input.
        while len(running) > 4 * ray.cluster_resources().get("CPU", 1):
            yield ray.get(running.popleft())
    yield from map(ray.get, running)


def play_shard(trainer: bytes, options: list[str]) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        program, shard = Path(folder, "reversi-train"), Path(folder, "shard")
        program.write_bytes(trainer)
        program.chmod(0o700)
        subprocess.run([program, "self-play", shard, *options], check=True)
        return shard.read_bytes()


def review_games(depth: int, records: list[rv.Record]) -> bytes:
    engine = rv.Engine()

    def line(record: rv.Record) -> str:
        review = engine.review(record, depth=depth)
        moves = [dataclasses.asdict(reviewed) for reviewed in review.moves]
        names = {"black": record.black, "white": record.white}
        reviewed = {**names, "accuracy": review.accuracy, "moves": moves}
        return json.dumps(reviewed, default=str) + "\n"

    return "".join(map(line, records)).encode()


def self_play(args: argparse.Namespace, spread: Spread) -> None:
    """A shard that is there already is kept, so a run that was stopped can be started again."""
    args.folder.mkdir(parents=True, exist_ok=True)
    paths = {seed: args.folder / f"{seed}.shard" for seed in range(1, args.shards + 1)}
    seeds = [seed for seed, path in paths.items() if not path.exists()]
    tasks = ([f"--seed={seed}", f"--games={args.games}", f"--depth={args.depth}"] for seed in seeds)
    for seed, shard in zip(
        seeds, spread(play_shard, args.trainer.read_bytes(), tasks), strict=True
    ):
        draft = paths[seed].with_suffix(".draft")
        draft.write_bytes(shard)
        draft.replace(paths[seed])


def readable(records: rv.Records) -> Iterator[rv.Record]:
    """One damaged record must not cost the review of all the others."""
    while True:
        try:
            yield next(records)
        except StopIteration:
            return
        except ValueError as fault:
            print(f"left out: {fault}", file=sys.stderr)


def review(args: argparse.Namespace, spread: Spread) -> None:
    records = readable(rv.read(args.games))
    tasks = iter(lambda: list(itertools.islice(records, GAMES_TO_A_TASK)), [])
    draft = args.output.with_suffix(".draft")
    with draft.open("wb") as output:
        output.writelines(spread(review_games, args.depth, tasks))
    draft.replace(args.output)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--address", default="local", help="a Ray cluster to run on")
    where.add_argument("--serial", action="store_true", help="run in this process, without Ray")
    jobs = parser.add_subparsers(required=True)

    job = jobs.add_parser("self-play", help="play shards of training games")
    job.add_argument("trainer", type=Path, help="the reversi-train program")
    job.add_argument("folder", type=Path, help="where the shards go")
    job.add_argument("--shards", type=int, default=10)
    job.add_argument("--games", type=int, default=10_000, help="in each shard")
    job.add_argument("--depth", type=int, default=6)
    job.set_defaults(run=self_play)

    job = jobs.add_parser("review", help="review every game of a file")
    job.add_argument("games", type=Path)
    job.add_argument("output", type=Path, help="the file that gets a line of JSON for each game")
    job.add_argument("--depth", type=int, default=10)
    job.set_defaults(run=review)
    return parser.parse_args()


if __name__ == "__main__":
    args = arguments()
    if not args.serial:
        import ray

        ray.init(args.address, include_dashboard=False)
    args.run(args, serially if args.serial else over_ray)
