//! Boards as a terminal shows them.

use anstream::{AutoStream, ColorChoice};
use anstyle::{Ansi256Color, Style};
use rankfile::Position;
use rankfile::picture::Diagram;
use std::collections::HashMap;

// Of the 256 colours that nearly every terminal has.
const INK: u8 = 16;
const SQUARES: [u8; 2] = [230, 180];
const FAULT: u8 = 210;
const GIVEN: u8 = 153;
const REGIONS: [u8; 18] =
    [153, 223, 151, 218, 183, 229, 116, 216, 252, 147, 192, 181, 117, 186, 175, 158, 145, 214];

/// Draws a board for standard output, in colour unless the user has turned that off.
pub(crate) fn paint(diagram: &Diagram) -> String {
    let width = terminal_size::terminal_size().map_or(80, |(width, _)| width.0.into());
    draw(diagram, width, AutoStream::choice(&std::io::stdout()) != ColorChoice::Never)
}

fn draw(diagram: &Diagram, width: usize, has_colour: bool) -> String {
    let Diagram { rows, cols, .. } = *diagram;
    let digits = |number: u32| number.to_string().len();
    let (margin, symbols) = (digits(rows - 1), symbols(diagram));
    let widest = symbols.values().map(|symbol| symbol.chars().count()).max().unwrap_or(1);
    // Padding on both sides where there is room, and always where it marks faults.
    let paddings = if diagram.marked.is_empty() { &[2, 1][..] } else { &[2] };
    let padding = paddings.iter().find(|&&it| margin + 1 + cols as usize * (widest + it) <= width);
    let Some(&padding) = padding.filter(|_| rows.max(cols) <= Diagram::MAX_SIDE) else {
        return format!(
            "The {rows}×{cols} board is too large to show here. A pipe or -o FILE gets all of it.\n"
        );
    };
    let shade = |colour| match has_colour {
        true => Ansi256Color(INK).on(Ansi256Color(colour)),
        false => Style::new(),
    };
    let (cell, after) = (widest + padding, padding - 1);
    // Where the column numbers would run into each other, their last digits serve.
    let label = |col: u32| if digits(cols - 1) <= widest + after { col } else { col % 10 };
    let labels: String = (0..cols)
        .map(|col| format!("{:>1$}{2}", label(col), cell - after, " ".repeat(after)))
        .collect();
    let mut text = format!("{:margin$} {}\n", "", labels.trim_end());
    let mut colours: Vec<char> = diagram.regions.iter().flat_map(|row| row.chars()).collect();
    colours.sort_unstable();
    colours.dedup();
    for row in 0..rows {
        text += &format!("{row:>margin$} ");
        for square in (0..cols).map(|col| Position::new(row, col)) {
            let region = diagram
                .regions
                .get(row as usize)
                .and_then(|row| row.chars().nth(square.col as usize));
            let empty =
                region.unwrap_or(if diagram.tour.is_empty() { '·' } else { '0' }).to_string();
            let symbol = symbols.get(&square).unwrap_or(&empty);
            let is_marked = diagram.marked.contains(&square);
            let style =
                shade(match region.and_then(|region| colours.binary_search(&region).ok()) {
                    _ if is_marked => FAULT,
                    Some(index) => REGIONS[index % REGIONS.len()],
                    None if diagram.given.contains(&square) => GIVEN,
                    None => SQUARES[(row + square.col) as usize % 2],
                });
            let content =
                if is_marked { format!("[{symbol}]") } else { format!("{symbol}{:after$}", "") };
            text += &format!("{style}{content:>cell$}{style:#}");
        }
        text.push('\n');
    }
    text
}

/// What stands on each square that is not empty.
fn symbols(diagram: &Diagram) -> HashMap<Position, String> {
    let things = [
        (&diagram.blocked, "#"),
        (&diagram.queens, "♛"),
        (&diagram.rooks, "♜"),
        (&diagram.stars, "★"),
    ];
    let things = things
        .into_iter()
        .flat_map(|(squares, symbol)| squares.iter().map(move |&at| (at, symbol.to_owned())));
    let moves = diagram.tour.iter().zip(1u32..).map(|(&at, number)| (at, number.to_string()));
    things
        .chain(moves)
        .chain(diagram.numbers.iter().map(|&(at, number)| (at, number.to_string())))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn two_queens() -> Diagram {
        let mut diagram = Diagram::new(2, 2);
        diagram.queens = vec![Position::new(0, 0), Position::new(1, 1)];
        diagram.marked = vec![Position::new(1, 1)];
        diagram
    }

    #[test]
    fn without_colour_a_fault_still_shows() {
        assert_eq!(draw(&two_queens(), 80, false), "   0  1\n0  ♛  · \n1  · [♛]\n");
        assert!(draw(&two_queens(), 80, true).contains("\x1b[48;5;210m[♛]"));
    }

    #[test]
    fn a_board_wider_than_the_terminal_is_summarised() {
        assert!(draw(&Diagram::new(40, 40), 80, false).starts_with("The 40×40 board is too large"));
        assert_eq!(draw(&Diagram::new(38, 38), 80, false).lines().count(), 39);
    }
}
