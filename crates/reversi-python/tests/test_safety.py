"""Threads, signals, forks and exits. Each script runs in a process of its own, which must end well."""

import os
import subprocess
import sys
import threading

import pytest
import reversi_rs as rv
from reversi_rs import arrays

START = """
import os, signal, sys, threading, time
import reversi_rs as rv
engine = rv.Engine(threads=2)
def in_background(work):
    threading.Thread(target=work, daemon=True).start()
"""


def run(script):
    return subprocess.check_output([sys.executable, "-c", START + script], text=True, timeout=60)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: rv.Engine().solve(""),
        lambda: rv.Engine().review("f5d6", depth=60),
        lambda: rv.perft(30),
        lambda: arrays.solve(["", "f5"]),
        lambda: rv.match("depth=60", "depth=60"),
    ],
)
def test_any_search_is_cancelled_from_another_thread(endless):
    with rv.Cancel() as cancel, pytest.raises(rv.Cancelled):
        threading.Timer(0.05, cancel.set).start()
        endless()
    assert rv.Engine().search("f5", depth=1).depth == 1


def test_python_exits_while_daemon_threads_search():
    script = """
in_background(lambda: engine.solve(""))
in_background(lambda: [rv.Engine().search("", depth=6) for _ in range(10**6)])
in_background(lambda: rv.match(lambda game: game.legal_moves[0], "easy", games=10**5))
time.sleep(0.08 + os.getpid() % 40 / 1000)
"""
    for _ in range(int(os.environ.get("EXITS", "10"))):
        assert run(script) == ""


def test_a_child_that_is_forked_during_a_search_can_search():
    script = """
in_background(lambda: engine.solve(""))
time.sleep(0.2)
if os.fork() == 0:
    print(engine.search("f5", depth=12).depth)
    sys.exit()
assert os.wait()[1] == 0
"""
    assert run(script) == "12\n"


def test_a_signal_handler_that_uses_a_searching_engine_raises():
    script = """
signal.signal(signal.SIGALRM, lambda *_: engine.evaluate(""))
signal.setitimer(signal.ITIMER_REAL, 0.1)
try:
    engine.solve("")
except RuntimeError as error:
    print(error)
"""
    assert "signal handler" in run(script)


def test_ctrl_c_stops_the_wait_for_a_busy_engine():
    script = """
signal.signal(signal.SIGALRM, signal.default_int_handler)
in_background(lambda: engine.solve(""))
time.sleep(0.2)
signal.setitimer(signal.ITIMER_REAL, 0.1)
try:
    engine.evaluate("")
except KeyboardInterrupt:
    print("stopped")
"""
    assert run(script) == "stopped\n"
