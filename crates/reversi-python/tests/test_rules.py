import copy
import doctest
import pickle
import random
from xml.etree import ElementTree

import pytest
import reversi_rs as rv

BLACK_PASSES = "d3c3b3b2f5a3a1c1"
WIPEOUT = "d3c3b3d2e1d6d7e3f4"


def perft(position, depth):
    if depth == 0:
        return 1
    return sum(perft(position.play(move), depth - 1) for move in position.legal_moves)


def test_the_packages_own_example():
    assert doctest.testmod(rv) == (0, 4)


def test_the_game_tree_has_its_published_size():
    assert [perft(rv.Position(), depth) for depth in range(1, 7)] == [4, 12, 56, 244, 1396, 8200]


def test_a_game_flips_passes_undoes_and_ends():
    game = rv.Game()
    assert game.play("D3") == ["d4"]
    assert (game.count("black"), game.count("white"), game.turn) == (4, 1, "white")
    assert (game.undo(), game.undo(), game.redo(), game.redo()) == ("d3", None, "d3", None)
    assert rv.Game(BLACK_PASSES).turn == "white"
    over = rv.Game(WIPEOUT)
    assert (over.is_over, over.turn, over.winner, over.legal_moves) == (True, None, "black", [])


def test_bitboards_agree_with_the_squares():
    game, chance = rv.Game(), random.Random(1)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves))
        black = [
            index for index, it in enumerate(rv.SQUARES) if game.position.color_at(it) == "black"
        ]
        assert game.position.bitboard("black") == sum(1 << index for index in black)


@pytest.mark.parametrize(
    ("square", "error", "words"),
    [
        ("a1", rv.IllegalMoveError, "a1 flips no discs"),
        ("d6", rv.IllegalMoveError, "already taken"),
        ("pass", rv.IllegalMoveError, "pass"),
        ("z9", ValueError, "square"),
        (19, rv.IllegalMoveError, "d3 flips no discs"),
        (1.5, TypeError, "float"),
    ],
)
def test_a_bad_move_changes_nothing(square, error, words):
    game = rv.Game("f5d6")
    with pytest.raises(error, match=words):
        game.play(square)
    assert game == rv.Game("f5d6")


def test_a_bad_start_names_the_cause():
    with pytest.raises(rv.IllegalMoveError, match="move 2: f5 is already taken"):
        rv.Game("f5f5")
    with pytest.raises(ValueError, match="64"):
        rv.Position("XO- X")
    with pytest.raises(ValueError, match="make a Position"):
        rv.Game(str(rv.Position()))
    with pytest.raises(TypeError, match="list of moves, and got float"):
        rv.Game(1.5)


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))]
)
def test_a_copy_is_equal_and_apart_and_can_redo(clone):
    game = rv.Game(rv.Game("f5").position)
    game.play("d6")
    game.undo()
    twin = clone(game)
    assert twin == game
    assert (twin.redo(), game.moves) == ("d6", [])
    assert {clone(game.position): 1}[game.position] == 1
    assert clone(rv.IllegalMoveError("why")).args == ("why",)


def test_it_shows_itself():
    game = rv.Game("f5")
    for shown in (game, game.position):
        assert eval(repr(shown), vars(rv)) == shown
        assert ElementTree.fromstring(shown._repr_svg_()).tag.endswith("svg")
        assert next(rv.parse(shown.diagram())).game.position == game.position


def test_other_boards_and_the_other_goal():
    small = rv.Game(board="6x6").position
    assert [perft(small, depth) for depth in range(1, 6)] == [4, 12, 56, 244, 1364]
    assert (len(small.holes), small.goal) == (28, "most")
    assert rv.Game(WIPEOUT, goal="fewest").winner == "white"
    assert rv.Engine().solve(rv.Game(board="4x4", goal="fewest")).score == 4
    assert all(rv.Game(board=name).legal_moves for name in rv.BOARDS)
    played = rv.match("easy", "random", games=2, board="5x5", goal="fewest").records[0].game
    assert played.start == rv.Game(board="5x5", goal="fewest").position
    with pytest.raises(ValueError, match="from 4x4 to 8x8, not 10x10"):
        rv.Game(board="10x10")
    with pytest.raises(ValueError, match="neither side can move"):
        rv.match("easy", "easy", board=rv.Game(WIPEOUT).position)
