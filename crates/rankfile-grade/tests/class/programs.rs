//! The exercises that judge what a program prints.

use super::*;

const TOUR: &str = "
n = int(input())
grid = [[0] * n for _ in range(n)]
def moves(r, c):
    steps = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]
    near = [(r + a, c + b) for a, b in steps]
    return [(r, c) for r, c in near if 0 <= r < n and 0 <= c < n and not grid[r][c]]
def walk(r, c, k):
    grid[r][c] = k
    if k == n * n or any(walk(*it, k + 1) for it in sorted(moves(r, c), key=lambda it: len(moves(*it)))):
        return True
    grid[r][c] = 0
if walk(0, 0, 1):
    for row in grid: print(*row)
else:
    print('Solution does not exist')
";

#[track_caller]
fn expect_each(exercise: &str, sizes: &str, cases: &[(&str, &str, &str)]) {
    for (rest, outcomes, words) in cases {
        expect(grade(&sized(exercise, sizes), "a.py", &python(rest)), outcomes, words);
    }
}

#[test]
fn a_right_board_passes_in_any_spelling_and_so_does_none_where_there_is_none() {
    for (found, none) in [
        ("show(it)", "pass"),
        ("print([c + 1 for c in it])", "print([])"),
        (
            "print('Lösung für', n, 'Damen:', list(enumerate(it)))",
            "print('Keine Lösung für n =', n)",
        ),
        ("print(*it); print('Took 12 ms')", "print(-1); print('Took 1 ms')"),
        ("show([n] * n); show(it)", "show([n] * n); print('0 solutions')"),
        ("[show(it[:k] + (n,) * (n - k)) for k in range(n + 1)]", "print(0)"),
        ("[show(it) for it in solutions(n)]", "print(f'No solution exists for {n}x{n} (N={n})')"),
    ] {
        let source =
            python(&format!("it = next(solutions(n), None)\nif it: {found}\nelse: {none}"));
        let outcomes = "passed passed passed passed passed";
        expect(grade(&sized("queens", "2..5,8"), "a.py", &source), outcomes, "");
    }
}

#[test]
fn a_wrong_board_is_wrong_and_an_unread_one_is_not() {
    expect(grade(&sized("queens", "1,3"), "a.py", ""), "wrong wrong", "It prints nothing");
    expect(grade(&sized("queens", "1"), "a.py", "print('Q')"), "passed", "");
    let first = "it = next(solutions(n), ())\n";
    expect_each(
        "queens",
        "3,6,8",
        &[
            (
                "show([0, 4, 7, 5, 2, 6, 1, 3])",
                "wrong wrong wrong",
                "8×8 for size 6. Its answer is the same",
            ),
            ("show(range(n))", "wrong wrong wrong", "Every clash is on a falling diagonal."),
            ("pass", "wrong unreadable unreadable", "Enter N:"),
            (
                &format!("{first}if it: show(it[:-1] + (n,))"),
                "passed wrong wrong",
                "only 5 queens of 6",
            ),
            (
                &format!("{first}print(*('ka' * c + 'zoo' for c in it))"),
                "passed unreadable unreadable",
                "kazoo",
            ),
            (
                &format!("{first}if it: show(range(n)); show(it)"),
                "passed unreadable unreadable",
                "wrong one before",
            ),
            (
                &format!("{first}show(it); raise ValueError('x')"),
                "crashed crashed crashed",
                "ValueError: x",
            ),
        ],
    );
}

#[test]
fn every_solution_is_due_once() {
    expect_each(
        "queens-all",
        "3,4,6",
        &[
            ("for it in solutions(n): show(it)", "passed passed passed", "all 4 solutions"),
            ("for it in solutions(n): print(list(it)); show(it)", "passed passed passed", ""),
            ("for it in [*solutions(n)] * 2: show(it)", "passed wrong wrong", "more than once"),
            (
                "for it in [*solutions(n)][:1]: show(it)",
                "passed wrong wrong",
                "1 of the 4 solutions. It stops",
            ),
            ("for it in [*solutions(n), range(n)]: show(it)", "wrong wrong wrong", "1 wrong board"),
        ],
    );
}

#[test]
fn a_count_is_found_among_other_numbers_or_left_to_the_teacher() {
    let cases = [
        ("print(k)", "passed passed passed", ""),
        (
            "print(f'{n}x{n}, {n} queens: {k:,} ways in 3 ms (0.003 s).')",
            "passed passed passed",
            "",
        ),
        ("print(f'共{k}个解' if k else '无解')", "passed passed passed", ""),
        (
            "[show(it) for it in solutions(n)]; print('Nodes: 2057\\nSolutions:', k)",
            "passed passed passed",
            "",
        ),
        ("print(f'{n}皇后共有{k}种解法')", "passed passed passed", ""),
        ("print(f'Expected {k} solutions, got 185')", "unreadable unreadable unreadable", "185"),
        ("print(92)", "wrong wrong wrong", "the same at every size"),
        ("print(k // 2)", "passed wrong wrong", "That is half"),
        ("import math; print(math.factorial(n))", "wrong wrong wrong", "the count for rooks"),
        ("print(*range(100))", "unreadable unreadable unreadable", "could be 0, 1, 2"),
        ("print(f'Total steps: 700\\nWege: {k}')", "unreadable unreadable unreadable", "92 or 700"),
        ("print('many')", "wrong unreadable unreadable", "no count"),
    ];
    for (rest, outcomes, words) in cases {
        let source = python(&format!("k = len([*solutions(n)])\n{rest}"));
        expect(grade(&sized("queens-count", "3,6,8"), "a.py", &source), outcomes, words);
    }
}

#[test]
fn a_tour_is_judged_on_the_whole_board() {
    let set = sized("knight-tour", "3,5,6");
    expect(grade(&set, "a.py", TOUR), "passed passed passed", "3×3 has no tour");
    let wrapping = TOUR.replace("0 <= r < n and 0 <= c < n", "-n <= r < n and -n <= c < n");
    expect(
        grade(&sized("knight-tour", "5,6"), "a.py", &wrapping),
        "wrong wrong",
        "wraps round the edge",
    );
    // The squares that it fails to reach must not pass for holes.
    let short =
        TOUR.replace("k == n * n", "k == n * n - 2").replace("*row", "*(it or '#' for it in row)");
    expect(grade(&set, "a.py", &short), "wrong wrong wrong", "only 23 of 25 squares");
    let asking = TOUR.replace("walk(0, 0, 1)", "walk(int(input()), int(input()), 1)");
    expect(grade(&set, "a.py", &asking), "crashed crashed crashed", "asks for more input");
    expect(
        grade(&(set + "input = \"{size}\\n0\\n0\""), "a.py", &asking),
        "passed passed passed",
        "",
    );
}

#[test]
fn a_program_that_always_denies_is_wrong_and_earns_nothing() {
    let words = "It says that there is no solution, but 4×4 has one.";
    expect_each("queens", "3,4", &[("print('No solution')", "wrong wrong", words)]);
    let empty = "def get_queens_problem_solution(size): return []";
    expect(grade(&sized("queens-solution", "3,4"), "a.py", empty), "wrong wrong", "the same at");
}

#[test]
fn feedback_says_when_it_numbers_a_tour_anew() {
    let swapped =
        TOUR.replace("print(*row)", "print(*({1: 1, 2: 0}.get(it, it - 1) for it in row))");
    expect(grade(&sized("knight-tour", "5"), "a.py", &swapped), "wrong", "from 0 in its output");
}

#[test]
fn a_file_goes_to_the_exercise_that_its_name_is_about() {
    let (queens, both) = (python("show(next(solutions(n)))"), sized("queens", "5"));
    let both = format!("{both}[[exercise]]\n{}", sized("knight-tour", "5"));
    let files =
        [("a/n_queens.py", &*queens), ("a/knights_tour.py", TOUR), ("b/NQueens.py", &queens)];
    let class = Folder::with(&files);
    expect(class.grade(&both, "a"), "passed passed", "");
    expect(class.grade(&sized("knight-tour", "5"), "a"), "passed", "");
    expect(class.grade(&both, "b"), "passed crashed", "There is no program for it");
}
