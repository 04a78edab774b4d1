//! Races scoring rules of your own against fx and against Warnsdorff's rule, with the same search
//! and the same counters.
//!
//! Run it with `cargo run --release --example own_rule`.

use rankfile::request::{Action, Game, OwnRule, Request, Writer};
use rankfile::{Budget, Result, knight, queens};

fn main() -> Result<()> {
    // Queens try the highest score first. This rule likes the middle columns.
    let middle = queens::Solver::scored(|board, square| {
        -f64::from((2 * square.col + 1).abs_diff(board.size()))
    });
    let run = queens::Problem::new(8)?.solve(middle.clone(), &Budget::unlimited())?;
    println!("The middle rule needs {} placements for 8 queens.\n", run.stats.placements);
    race(Game::Queens, "4..12", "heuristic", OwnRule::Queens("middle".into(), middle))?;

    // The knight goes to the lowest score: here Warnsdorff's, with ties going towards the edge.
    let edge = knight::Solver::scored(|walk, square| {
        f64::from(10 * walk.onward_moves(square) + walk.board().accessibility(square))
    });
    race(Game::Knight, "10", "warnsdorff", OwnRule::Knight("edge".into(), edge))
}

/// Prints the table of `rankfile compare` for a built-in method and a rule.
fn race(game: Game, sizes: &str, method: &str, rule: OwnRule) -> Result<()> {
    let mut request = Request::new(game, Action::Compare);
    request.sizes = Some(sizes.into());
    request.methods.push(method.into());
    request.rules.push(rule);
    let mut writer = Writer::new(std::io::stdout(), None, &request)?;
    request.run(&Budget::unlimited(), |report| writer.write(&report).map(drop))?;
    writer.finish().map(|_| println!())
}
