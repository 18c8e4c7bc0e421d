import math
import pickle

import pytest
import reversi_rs as rv


def first_square(game):
    return game.legal_moves[0]


def test_a_function_is_measured_repeatably():
    standings = rv.match(first_square, "hard", games=10, seed=1)
    assert (standings.losses, standings.elo, standings.forfeits) == (10, -math.inf, ())
    assert [it.black for it in standings.records[:2]] == ["first_square", "hard"]
    again = rv.match(first_square, "hard", games=10, seed=1, jobs=2)
    assert [it.game for it in again.records] == [it.game for it in standings.records]
    assert pickle.loads(pickle.dumps(standings)) == standings


def test_ratings_play_from_given_openings():
    standings = rv.match(2000, 600, games=4, seed=0, openings=[rv.opening("Tiger").game])
    assert standings.wins == 4 and "rating=2000" in str(standings)
    assert all(it.game.transcript.startswith("f5d6c3d3c4") for it in standings.records)


def test_an_illegal_move_forfeits_and_an_exception_is_raised():
    def cheat(game):
        return "d4" if game.moves else "f5"

    def crash(game):
        return game.legal_moves[0] if len(game.moves) < 20 else 1 / 0

    assert rv.match(cheat, "easy", games=2).forfeits[0].startswith("game 1: cheat moved illegally")
    with pytest.raises(ZeroDivisionError):
        rv.match("easy", crash, games=10**6)
    with pytest.raises(ValueError, match="hardest"):
        rv.match("hardest", "easy")


def test_openings_are_taken_in_any_form():
    for opening in ["f5f6e6f4", rv.opening("Diagonal"), rv.Game("f5f6")]:
        records = rv.match("easy", "random", games=2, openings=[opening]).records
        assert [it.game.moves[:2] for it in records] == [["f5", "f6"]] * 2


def test_mistakes_in_a_match_are_named():
    def counts(game):
        return 5.5

    with pytest.raises(TypeError, match="counts returned 5.5"):
        rv.match(counts, "easy")
    with pytest.raises(ValueError, match="at least one game"):
        rv.match("easy", "easy", games=0)
    with pytest.raises(ValueError, match="rating=1500"):
        rv.match("easy", "1500")


def test_a_rating_is_estimated_near_the_true_one():
    estimate = rv.estimate_rating(1000, games=100, seed=0)
    low, high = estimate.interval
    assert abs(estimate.points - 1000) < 120 and low < estimate.points < high
    assert str(estimate).startswith(f"{estimate.points:.0f} (")
    with pytest.raises(ZeroDivisionError):
        rv.estimate_rating(lambda game: 1 / 0)


def test_a_rating_shows_its_forfeits():
    estimate = rv.estimate_rating(lambda game: "d4" if game.moves else "f5", games=2)
    assert len(estimate.forfeits) == 102 and "forfeits: 102" in str(estimate)
    assert "already taken; board " in estimate.forfeits[0] and estimate.points == -math.inf
