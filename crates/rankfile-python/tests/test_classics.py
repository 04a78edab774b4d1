"""The three classroom exercises."""

import copy
import pickle
from pathlib import Path

import pytest

from rankfile import (
    Position,
    get_queens_problem_solution,
    is_safe_queen,
    is_safe_rook,
    knight,
    queens,
)


def test_a_square_is_safe_unless_it_is_occupied_or_attacked() -> None:
    rooks = [Position(0, 0), Position(2, 1), Position(3, 2)]
    squares = [(0, 0), (0, 3), (1, 0), (0, 1), (1, 3)]
    assert [is_safe_rook(rooks, it) for it in squares] == [False] * 4 + [True]
    squares = [(0, 1), (0, 3), (2, 2), (1, 0), (2, 0)]
    assert [is_safe_queen([(0, 1), (3, 2)], it) for it in squares] == [False] * 4 + [True]
    assert is_safe_queen([], Position(row=5, col=5))


def test_safe_names_each_attacker() -> None:
    safety = queens.safe((1, 0), place=[(0, 1), (3, 2)])
    assert (bool(safety), safety.outcome) == (False, "attacked")
    assert [(it.position.row, it.line) for it in safety.attackers] == [
        (0, "diagonal"),
        (3, "diagonal"),
    ]


def test_the_exercise_has_no_solution_below_four_but_mathematics_has_one() -> None:
    assert [get_queens_problem_solution(size) for size in range(4)] == [[]] * 4
    assert queens.solve(1).positions == [Position(0, 0)]
    assert [it.col for it in get_queens_problem_solution(4)] in ([1, 3, 0, 2], [2, 0, 3, 1])
    assert queens.check(get_queens_problem_solution(5000))


def test_the_board_gives_the_fx_of_the_exercise() -> None:
    board, scores = queens.Board(), []
    for square in queens.solve(method="heuristic").positions:
        scores.append(board.fx(square))
        board.place(square)
    assert board.columns == [0, 5, 7, 2, 6, 3, 1, 4]
    assert scores == [42, 26, 16, 8, 4, 2, 1, 0]
    assert board.matrix() == queens.solve(method="heuristic").matrix()
    assert str(board) == format(queens.solve(method="heuristic"), "board").rpartition("\n")[0]
    board.remove((1, 5))
    assert (board.columns[1], board.is_free((1, 5))) == (None, True)
    with pytest.raises(ValueError, match=r"the queen on \(0,0\) attacks it"):
        board.place((1, 0))


def test_a_copy_of_a_board_is_equal_and_apart() -> None:
    board = queens.Board(6, place=(0, 1), block="a1 b1")
    assert repr(board) == "Board(6, place=[(0, 1)], block=[(5, 0), (5, 1)])"
    for other in copy.copy(board), pickle.loads(pickle.dumps(board)):
        assert other == board
        other.place((1, 3))
        assert other != board


def test_the_comparison_has_the_placements_of_the_exercise() -> None:
    rows = queens.compare()
    heuristic = [row["placements_mean"] for row in rows if row["method"] == "heuristic"]
    assert heuristic == [8, 5, 45, 7, 55, 23, 10, 309, 258, 606, 247]


def test_every_run_of_the_knight_is_saved_under_its_title() -> None:
    runs = knight.tours(method=["naive", "heuristic"], start=(0, 0), runs=3, seed=1)
    assert [(run.length, run.outcome) for run in runs if run.run == 1] == [
        (40, "stuck"),
        (56, "stuck"),
    ]
    assert runs[0].matrix()[0] == [1, 24, 0, 40, 3, 22, 19, 16]
    assert [run.start for run in runs[:3]] == [run.start for run in runs[3:]]
    runs.save("moves.txt")
    assert "standard deviation" in Path("moves.txt").read_text(encoding="utf-8")
    assert [it.positions for it in knight.check_many(Path("moves.txt"))] == [
        run.positions for run in runs
    ]
