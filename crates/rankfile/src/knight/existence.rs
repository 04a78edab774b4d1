//! Proofs that take no time, whatever the size of the board.
//!
//! On a plain rectangle they cover every request without a tour, except on 3×6 and 4×4, where the
//! search finds a reason, and for two given ends on a board with a side under 6.

use super::route::Route;
use super::{Board, Problem};
use crate::{Position, Reason};

/// Fails with the reason if the problem is ruled out.
pub(super) fn check(problem: &Problem) -> Result<(), Reason> {
    check_ends(problem)?;
    let Problem { board, end, closed, .. } = problem;
    let (short, long) = board.leaps();
    let is_full = board.squares() == board.area() as u64;
    if is_full && board.squares() > 1 && short % 2 == long % 2 {
        return Err(Reason::new(format!(
            "A leap of {short},{long} never changes colour, so it cannot reach the other squares."
        )));
    }
    if !board.is_plain() || board.squares() == 1 {
        return Ok(());
    }
    let route = match closed {
        true => Route::cycle(board.clone()),
        false => Route::path(board.clone(), problem.given_start(), *end),
    };
    check_shape(board)?;
    check_three_lines(&route)?;
    let counts = [board.squares().div_ceil(2), board.squares() / 2];
    check_colours(&route, counts, colour, Position::new(0, 0))?;
    check_four_lines(&route)
}

/// 0 for the colour of the top left square, 1 for the other.
pub(super) fn colour(square: Position) -> usize {
    ((square.row ^ square.col) & 1) as usize
}

/// On a board with a side of 4, whether a square is on one of the two outer lines along it.
pub(super) fn is_outer(board: &Board, square: Position) -> bool {
    matches!(if board.rows() == 4 { square.row } else { square.col }, 0 | 3)
}

fn check_ends(problem: &Problem) -> Result<(), Reason> {
    let Problem { board, begun, end, closed } = problem;
    if *closed && board.squares() < 3 {
        return Err(Reason::new("A loop needs at least four squares."));
    }
    let Some(end) = *end else { return Ok(()) };
    let why = match (begun.first(), begun.iter().position(|&square| square == end)) {
        (_, Some(at)) if at as u64 + 1 < board.squares() => format!(
            "A tour visits each square once, so it cannot come back to {end}. To end one move \
             from the start, ask for a closed tour."
        ),
        (Some(&start), _) if *closed && !board.joins(end, start) => {
            format!("A closed tour ends one move from its start, and {end} is not.")
        }
        _ => return Ok(()),
    };
    Err(Reason::new(why).about([end]))
}

/// The rectangles on which the knight cannot reach every square.
fn check_shape(board: &Board) -> Result<(), Reason> {
    let lines = if board.rows() <= board.cols() { "columns" } else { "rows" };
    Err(match (board.rows().min(board.cols()), board.rows().max(board.cols())) {
        (1, _) | (2, 2) => Reason::new("The board is too narrow for a knight to move at all."),
        (2, _) => Reason::new(format!(
            "On a board two squares across, every move goes two {lines} along, so the knight stays \
             on the even {lines} or on the odd ones."
        )),
        (3, 3) => {
            Reason::new("No move leads to or from the centre, (1,1).").about([Position::new(1, 1)])
        }
        _ => return Ok(()),
    })
}

/// The short boards with a side of 3 that need an argument of their own.
fn check_three_lines(route: &Route) -> Result<(), Reason> {
    let (rows, cols) = (route.board.rows(), route.board.cols());
    let at =
        |across, along| Position::from(if rows == 3 { (across, along) } else { (along, across) });
    let ends_on = |along| route.ends().any(|end| end == at(1, along));
    let no_loop_on_3x8 = || {
        let (left, right) = ([at(0, 2), at(1, 0), at(2, 2)], [at(0, 5), at(1, 7), at(2, 5)]);
        let ([a, b, c], [d, e, f], g, h) = (left, right, at(1, 2), at(1, 5));
        format!(
            "A closed tour uses both moves of a square that has only two. So the corners take up \
             both moves of {g} and of {h}, and {a} {b} {c} is one stretch of the tour and {d} {e} \
             {f} another. Without those two stretches, the moves that are left fall into three \
             pieces, but a loop that is cut in two places falls into two."
        )
    };
    let why = match (rows.min(cols), rows.max(cols)) {
        (3, 5) => {
            let [a, b, c, d] = [at(1, 0), at(1, 4), at(0, 2), at(2, 2)];
            format!(
                "A knight changes colour on every move, so a tour of 15 squares starts and ends on \
                 the colour that has 8. It must then pass through {a} and {b}, which have the other \
                 colour. Both have moves only to {c} and {d}, and using those closes a loop of \
                 four squares, wherever the knight starts."
            )
        }
        (3, 7) if ends_on(3) => {
            let [a, b, c, d, e, f] = [at(1, 1), at(1, 5), at(0, 3), at(2, 3), at(1, 0), at(1, 6)];
            format!(
                "{a} and {b} have moves only to {c} and {d}, so one of them is the other end of \
                 the tour, or the four close a loop. Then the corners, {e} and {f} use both their \
                 moves. At each end of the board that closes a loop of eight squares, unless a \
                 move to the centre breaks it; and an end of the tour has only one move to give."
            )
        }
        (3, 8) if route.closed => no_loop_on_3x8(),
        (3, 8) if ends_on(2) || ends_on(5) => format!(
            "Two corners have just two moves each, one of them to {}. As an end of the tour it \
             can serve only one, so the other corner is the other end, and the tour is closed. \
             That cannot be. {}",
            at(1, if ends_on(2) { 2 } else { 5 }),
            no_loop_on_3x8()
        ),
        _ => return Ok(()),
    };
    Err(Reason::new(why))
}

/// The colours must alternate. `counts` is the number of squares of each `colour`, and `example`
/// is a square of the commoner one.
pub(super) fn check_colours(
    route: &Route,
    counts: [u64; 2],
    colour: impl Fn(Position) -> usize,
    example: Position,
) -> Result<(), Reason> {
    let (more, fewer) = (counts[0].max(counts[1]), counts[0].min(counts[1]));
    let (short, long) = route.board.leaps();
    let premise = match (short, long) {
        (1, 2) => "A knight changes colour on every move",
        _ if short % 2 != long % 2 => "This leaper changes colour on every move",
        _ => "The squares can be painted in two colours so that every move changes colour",
    };
    let because = |conclusion: &str| {
        Reason::new(format!(
            "{premise}, and this board has {more} squares of one colour and {fewer} of the other, \
             so {conclusion}."
        ))
    };
    if more > fewer + 1 {
        return Err(because("the knight runs out of the rarer colour"));
    }
    if more > fewer && route.closed {
        return Err(because("a tour ends on the colour that it starts on, and cannot close"));
    }
    for (verb, square) in [("start", route.start), ("end", route.end)] {
        if let Some(square) = square.filter(|&square| counts[colour(square)] < more) {
            let conclusion = format!("a tour must {verb} on one of the {more}, such as {example}");
            return Err(because(&conclusion).about([square]));
        }
    }
    match (route.start, route.end) {
        (Some(start), Some(end)) if more == fewer && colour(start) == colour(end) => {
            let conclusion =
                format!("a tour starts and ends on different colours; {start} and {end} share one");
            Err(because(&conclusion).about([start, end]))
        }
        _ => Ok(()),
    }
}

/// Pósa's argument for a board with a side of 4.
fn check_four_lines(route: &Route) -> Result<(), Reason> {
    let board = &route.board;
    let inner_end = route.ends().find(|&end| !is_outer(board, end));
    if (board.rows() != 4 && board.cols() != 4) || !(route.closed || inner_end.is_some()) {
        return Ok(());
    }
    let lines = if board.rows() == 4 { "rows" } else { "columns" };
    let tour = if route.closed { "a closed tour" } else { "a tour with an end on an inner one" };
    let advice = if route.closed { "" } else { " Both ends must be on the outer ones, 0 and 3." };
    Err(Reason::new(format!(
        "Of the four {lines}, the outer two have moves only to the inner two, and hold half of the \
         squares. So {tour} must go outer, inner, outer, inner all the way. It also changes colour \
         on every move, so every outer square would have the same colour, and they do not.{advice}"
    ))
    .about(inner_end))
}
