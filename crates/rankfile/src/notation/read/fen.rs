//! Forsyth-Edwards notation, on a board of any size: `1Q2/3Q/Q3/2Q1`.

use super::context::Context;
use super::{Content, Goal, Notation, Reading};
use crate::error::quoted;
use crate::{Position, Result};

/// The first field of each FEN in a passage.
pub(super) fn find(passage: &str) -> impl Iterator<Item = &str> {
    let words = passage
        .contains('/')
        .then(|| passage.split(|c: char| c.is_whitespace() || "\"',;[](){}=:".contains(c)));
    // The smallest board has no slash.
    let smallest = passage
        .split_at_checked(1)
        .filter(|(rank, rest)| "QRqr".contains(rank) && rest.starts_with(" w - -"));
    let fens = words.into_iter().flatten().filter(|word| {
        let ranks = word.split('/').count();
        let is_empty_board = ranks > 2 && word.split('/').all(|rank| rank.parse() == Ok(ranks));
        let is_symbol = |c: char| c.is_ascii_digit() || "/QRKNBPqrknbp.#*".contains(c);
        let has_piece = word.contains(['Q', 'R', 'q', 'r', '#'])
            && word.contains(|c: char| c == '.' || c.is_ascii_digit());
        ranks > 1
            && !word.split('/').any(str::is_empty)
            && word.chars().all(is_symbol)
            && (has_piece || is_empty_board)
    });
    fens.chain(smallest.map(|(rank, _)| rank))
}

pub(super) fn read(fen: &str, cx: &Context) -> Result<Reading> {
    let error = |part: &str, message| cx.source.error(cx.source.offset(part), message);
    if cx.goal == Goal::Tour {
        return Err(error(
            fen,
            "FEN has no order of moves: give move numbers or a list of squares".into(),
        ));
    }
    let size = fen.split('/').count() as u32;
    let (mut pieces, mut blocked) = (Vec::new(), Vec::new());
    for (rank, row) in fen.split('/').zip(0..) {
        let (mut col, mut run) = (0u32, 0u32);
        for (at, symbol) in rank.char_indices() {
            if let Some(digit) = symbol.to_digit(10) {
                run = run.saturating_mul(10).saturating_add(digit);
                continue;
            }
            col = col.saturating_add(std::mem::take(&mut run));
            match symbol {
                'Q' | 'R' | 'q' | 'r' => pieces.push(Position::new(row, col)),
                '#' | '*' => blocked.push(Position::new(row, col)),
                '.' => {}
                _ => {
                    return Err(error(
                        &rank[at..],
                        format!("'{symbol}' is neither a queen nor a rook"),
                    ));
                }
            }
            col = col.saturating_add(1);
        }
        let width = col.saturating_add(run);
        if width != size {
            let rank_text = quoted(rank);
            return Err(error(
                rank,
                format!("the rank {rank_text} has {width} squares, but there are {size} ranks"),
            ));
        }
    }
    let reading = Reading::new(Notation::Fen, (size, size), Content::Squares(pieces), "FEN".into());
    Ok(Reading { blocked, ..reading })
}
