//! Reads the regions of a puzzle, and a player's marks, from a screenshot.
//!
//! 1. `decode` turns a PNG or JPEG file into `pixels`.
//! 2. `edges` finds the straight edges and the boxes that they span, and `lattice` the evenly
//!    spaced lines in a box.
//! 3. `squares` measures each square's colour and each side's ink, and `partition` makes regions
//!    of those. `marks` tells pieces from crosses.
//! 4. `grids` does this for each box, and chooses among the results.
//!
//! Many boxes are tried, since the test at the end is hard to pass by chance: N rows, N columns,
//! and N regions that are clearly apart.

mod decode;
mod edges;
mod grids;
mod lattice;
mod marks;
mod partition;
mod pixels;
mod squares;

use crate::error::option;
use crate::notation::Hints;
use crate::notation::read::{Marks, Provenance};
use crate::regions::{LETTERS, Problem};
use crate::words::counted;
use crate::{Error, ErrorKind, Result};
use grids::Grid;
use std::collections::BTreeMap;

/// Whether a file is a picture of any usual format, be it one that is read or not.
pub(crate) fn is_picture(bytes: &[u8]) -> bool {
    decode::format_of(bytes).is_some()
}

/// Every grid in a picture. A player's marks are in the provenance, and not in the problem.
pub(crate) fn problems(bytes: &[u8], hints: &Hints) -> Result<Vec<(Problem, Provenance)>> {
    grids::find(&decode::decode(bytes)?)?.into_iter().map(|grid| problem(grid, hints)).collect()
}

fn problem(
    Grid { size, partition, mut marks, .. }: Grid,
    hints: &Hints,
) -> Result<(Problem, Provenance)> {
    let letter = |&region: &usize| char::from(LETTERS[region]);
    let mut problem =
        Problem::new(partition.regions.chunks(size).map(|row| row.iter().map(letter)))?;
    let colours = partition.colours.iter().map(|colour| colour.map(|part| part.round() as u8));
    problem.seen_colours = LETTERS.map(char::from).into_iter().zip(colours).collect();
    let letters = problem.letters();
    let mut read_as =
        format!("a picture of {size}×{size}, by its {}: {}", partition.told_by, letters.join("/"));
    if hints.shape().is_some_and(|shape| shape != (problem.size(), problem.size())) {
        return Err(Error::invalid(format!(
            "this reads as {read_as}: leave out {}",
            option("size")
        )));
    }

    let lacks_stars = |marks: &mut Marks| {
        let rows = marks.pieces.chunk_by(|one, other| one.row == other.row).count();
        hints.stars.is_none() && marks.pieces.len() > rows + 2
    };
    if marks.take_if(lacks_stars).is_some() {
        read_as += &format!("; its marks are left out, since so many need {}", option("stars"));
    } else if let Some(Marks { pieces, crosses }) = &marks {
        let pieces = Some(pieces.len()).filter(|&it| it > 0).map(|it| counted(it, "piece"));
        let crosses =
            Some(crosses.len()).filter(|&it| it > 0).map(|it| format!("{it} crossed out"));
        read_as.extend(pieces.into_iter().chain(crosses).map(|it| format!(", {it}")));
        // Two stars need eight rows.
        if hints.stars.is_none() && size >= 8 && partition.told_by == "borders" {
            read_as += &format!("; give {} if a row takes more than one", option("stars"));
        }
    } else {
        read_as += "; its marks are unclear, and are left out";
    }
    read_as.extend(partition.doubt.map(|why| format!("; this may be wrong, since {why}")));
    let doubt = partition.doubt.map(|_| unsure(&read_as));
    Ok((problem, Provenance { doubt, marks, warning: partition.doubt, ..Provenance::new(read_as) }))
}

/// The error to give instead of a "no" that rests on this reading.
pub(crate) fn unsure(read_as: &str) -> Error {
    let message = format!("there is no sure answer, for this was read as {read_as}");
    Error::new(ErrorKind::Ambiguous, message)
}

impl Problem {
    /// Reads the grid in a PNG or JPEG screenshot, without a player's marks. It is an error if
    /// the picture has several grids, or if the reading is in doubt.
    pub fn from_picture(bytes: &[u8]) -> Result<Self> {
        let [(problem, provenance)] = <[_; 1]>::try_from(problems(bytes, &Hints::default())?)
            .map_err(|all| {
                Error::invalid(format!("the picture holds {} grids: crop it to one", all.len()))
            })?;
        // It is to equal the same grid read from a text.
        provenance.doubt.map_or(Ok(Self { seen_colours: BTreeMap::new(), ..problem }), Err)
    }
}
