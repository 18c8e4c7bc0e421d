import errno
import os
import pickle
import subprocess

import pytest
import reversi_rs as rv

WIPEOUT = "d3c3b3d2e1d6d7e3f4"


def test_a_servers_jobs_give_the_lines_that_they_give_in_rust(programs):
    text = os.environ.get("SCENARIO", "1. f5 d6 2. c3 d3 3. c4 *")
    game, engine = next(rv.parse(text)).game, rv.Engine()
    with pytest.raises(rv.IllegalMoveError) as refusal:
        game.play("a1")
    lines = [game.transcript, str(refusal.value), game.opening, engine.hint(game).text]
    lines += [it.comment for it in engine.review(game).moves]
    while len(game.moves) < 42:
        game.play(engine.choose(game, rating=1900, seed=7))
    lines.append(f"{game} {engine.solve(game).score}")
    assert (
        lines
        == subprocess.check_output([programs / "examples/scenarios", text], text=True).splitlines()
    )


def test_reasons_and_puzzles_are_data():
    engine = rv.Engine()
    reason = engine.hint("d3c3b3b2f5a3").reasons[0]
    assert (reason.kind, reason.parameters) == ("takes_corner", "a1")
    review = engine.review(WIPEOUT, depth=4)
    wipeout = review.moves[7].reasons[0]
    assert (wipeout.kind, wipeout.position.count("white")) == ("allows_wipeout", 0)
    assert pickle.loads(pickle.dumps(review)) == review

    puzzle = engine.puzzle(difficulty="easy", seed=1)
    scored = engine.solve(puzzle.position, all_moves=True).moves
    assert [it.move for it in scored if it.score > 0] == [puzzle.move]
    game = rv.Game(puzzle.position)
    game.play(puzzle.move)
    assert engine.puzzles_in(game)[0] == puzzle


def test_a_generator_is_checked():
    def moves(position, forgotten=None):
        flips = {it: position.flips(it) for it in position.legal_moves}
        return {square: discs for square, discs in flips.items() if len(discs) != forgotten}

    assert [rv.perft(5), rv.perft(9)] == [1396, 3005288]
    assert rv.check(moves, variants=True) > 5000
    with pytest.raises(AssertionError, match="expected"):
        rv.check(lambda position: moves(position, 6))
    with pytest.raises(ZeroDivisionError):
        rv.check(lambda position: 1 / 0)


def test_a_tournament_and_a_sequential_test():
    table = rv.tournament("hard", lambda game: game.legal_moves[0], "medium", games=10, seed=1)
    assert len(table.records) == 30 and max(table.players, key=lambda it: it.elo).name == "hard"
    standings = rv.match("hard", "easy", games=2000, sprt=(0, 50), seed=1)
    assert standings.verdict == "passed" and len(standings.records) < 200


def test_write_warns_of_a_loss_and_spares_its_input(tmp_path):
    path, text = tmp_path / "a.sgf", "(;GM[2];B[f5]C[a note])(;GM[2];B[c4])"
    path.write_text(text)
    records = list(rv.read(path))
    with pytest.warns(rv.LossWarning, match="comment"):
        rv.write(tmp_path / "b.txt", records)
    for kept, format in [(records, "transcript"), (records[:1], None)]:
        with pytest.raises(ValueError, match="would lose"):
            rv.write(path, kept, format)
    assert path.read_text() == text
    rv.write(path, records)
    rv.write(path, records[:1], force=True)
    assert list(rv.read(path)) == records[:1]


def test_an_os_error_has_its_number_and_its_file(tmp_path):
    path = tmp_path / "missing/a.pgn"
    for attempt in (lambda: rv.read(path), lambda: rv.write(path, [])):
        with pytest.raises(FileNotFoundError) as error:
            attempt()
        assert (error.value.errno, error.value.filename) == (errno.ENOENT, str(path))


def test_the_coach_speaks_other_languages():
    engine, french = rv.Engine(), rv.Catalogue("de_DE", "fr_FR.UTF-8")
    review = engine.review("d3c3b3d2e1d6d7e3f4", depth=4, language=french)
    assert (french.tag, french.name("Tiger")) == ("fr", "Tigre")
    assert "Noir" in str(review) and 'lang="fr"' in review.html
    hint = engine.hint("d3c3b3b2f5a3")
    reasons = [*hint.reasons, *(it for move in review.moves for it in move.reasons)]
    english = rv.Catalogue()
    for message, text in [(it, it.text) for it in (hint, *reasons)] + [
        (it, it.comment) for it in review.moves
    ]:
        assert english.say(message) == text != french.say(message)

    own = rv.Catalogue.parse("reason-takes-corner = nimmt die Ecke\nlives = { $count } Leben")
    assert own.say(hint).startswith("a1 nimmt die Ecke")
    assert own.text("lives", count=3) == "3 Leben"
    with pytest.raises(ValueError, match="line 2"):
        rv.Catalogue.parse("a = b\nc = {")
