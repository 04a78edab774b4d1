//! How many boards share a page, and where each one goes. Lengths are in pixels.

use crate::picture::Diagram;
use crate::picture::paper::MM;

/// A part of a page.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub(super) left: f64,
    pub(super) top: f64,
    pub(super) width: f64,
    pub(super) height: f64,
}

/// The place of one board.
pub(super) struct Slot {
    /// The top left corner of its squares.
    pub(super) corner: (f64, f64),
    /// The side of a square.
    pub(super) cell: f64,
    /// The width that its heading may take.
    pub(super) width: f64,
}

/// How closely boards may be set.
pub(super) struct Packing {
    /// The columns and rows that a page may have. The last takes one board, however large.
    grids: &'static [(u32, u32)],
    least_cell: f64,
    most_cell: f64,
    gap: f64,
    /// The size of the heading above each board.
    pub(super) text_size: f64,
}

/// Squares that a pencil can mark.
pub(super) const PUZZLES: Packing = Packing {
    grids: &[(2, 3), (2, 2), (1, 2), (1, 1)],
    least_cell: 9.0 * MM,
    most_cell: 16.0 * MM,
    gap: 10.0 * MM,
    text_size: 17.0,
};

/// Squares that can just be read.
pub(super) const ANSWERS: Packing = Packing {
    grids: &[(4, 5), (3, 4), (2, 2), (1, 2), (1, 1)],
    least_cell: 3.2 * MM,
    most_cell: 7.0 * MM,
    gap: 6.0 * MM,
    text_size: 12.0,
};

impl Packing {
    /// The slots of as many of the first boards as fit, and at least one. Of the grids that hold
    /// that many, it takes the last with the largest squares.
    pub(super) fn slots(&self, room: Area, boards: &[Diagram]) -> Vec<Slot> {
        let merit = |slots: &Vec<Slot>| (slots.len(), slots.first().map(|it| it.cell as u32));
        let filled = self.grids.iter().map(|&grid| self.fill(room, grid, boards));
        filled.max_by_key(merit).unwrap_or_default()
    }

    fn fill(&self, room: Area, (columns, rows): (u32, u32), boards: &[Diagram]) -> Vec<Slot> {
        let pitch = |length: f64, count: u32| (length + self.gap) / f64::from(count);
        let (across, down) = (pitch(room.width, columns), pitch(room.height, rows));
        let heading = 1.9 * self.text_size;
        let (width, height) = (across - self.gap, down - self.gap - heading);
        let slot = |(index, board): (u32, &Diagram)| {
            let (cols, rows) = (f64::from(board.cols), f64::from(board.rows));
            let cell = (width / cols).min(height / rows).min(self.most_cell);
            let left = room.left + f64::from(index % columns) * across;
            // Rows stand no further apart than a square board needs.
            let top = room.top + f64::from(index / columns) * down.min(across + 2.0 * heading);
            let corner = (left + (width - cell * cols) / 2.0, top + heading);
            Slot { corner, cell, width: (cell * cols).max(width.min(10.0 * self.text_size)) }
        };
        let fits = |slot: &Slot| slot.cell >= self.least_cell || columns * rows == 1;
        (0..columns * rows).zip(boards).map(slot).take_while(fits).collect()
    }
}
