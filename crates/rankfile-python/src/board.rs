//! The queens' board and the knight's walk, which a scoring rule looks at.

use crate::values::{Pair, Square, Style, pairs, raised};
use pyo3::prelude::*;
use rankfile::picture::Diagram;
use rankfile::{Position, knight, queens};

#[pyclass(eq, module = "rankfile._native")]
#[derive(PartialEq)]
pub(crate) struct Board(pub(crate) queens::Board);

#[pymethods]
impl Board {
    #[new]
    fn new(size: u32, place: Vec<Square>, block: Vec<Square>) -> PyResult<Self> {
        let (place, block) = (Square::all(place, Some(size))?, Square::all(block, Some(size))?);
        let board = || {
            let problem = queens::Problem::new(size)?;
            let problem = block.into_iter().try_fold(problem, queens::Problem::block)?;
            queens::Board::try_from(&place.into_iter().try_fold(problem, queens::Problem::place)?)
        };
        board().map(Self).map_err(raised)
    }

    fn size(&self) -> u32 {
        self.0.size()
    }

    fn columns(&self) -> Vec<Option<u32>> {
        self.0.columns().to_vec()
    }

    fn positions(&self) -> Vec<Pair> {
        pairs(self.0.positions())
    }

    /// Once the queens are gone, only a blocked square is not free.
    fn blocked(&self) -> PyResult<Vec<Pair>> {
        let (mut bare, size) = (self.0.clone(), self.size());
        self.0.positions().into_iter().try_for_each(|queen| bare.remove(queen)).map_err(raised)?;
        let squares = (0..size).flat_map(|row| (0..size).map(move |col| Position::new(row, col)));
        Ok(pairs(squares.filter(|&square| !bare.is_free(square))))
    }

    fn is_free(&self, square: Square) -> PyResult<bool> {
        Ok(self.0.is_free(square.on(Some(self.size()))?))
    }

    fn place(&mut self, square: Square) -> PyResult<()> {
        self.0.place(square.on(Some(self.size()))?).map_err(raised)
    }

    fn remove(&mut self, square: Square) -> PyResult<()> {
        self.0.remove(square.on(Some(self.size()))?).map_err(raised)
    }

    fn fx(&self, square: Square) -> PyResult<u64> {
        self.0.fx(square.on(Some(self.size()))?).map_err(raised)
    }

    fn matrix(&self) -> Vec<Vec<u8>> {
        self.0.matrix()
    }

    fn picture(&self, py: Python<'_>, format: &str, style: Style) -> PyResult<Vec<u8>> {
        let mut diagram = Diagram::new(self.size(), self.size());
        let (title, _, no_coordinates, _, plain, _) = style;
        (diagram.title, diagram.no_coordinates) = (title.unwrap_or_default(), no_coordinates);
        (diagram.queens, diagram.plain) = (self.0.positions(), plain);
        diagram.blocked = self.blocked()?.into_iter().map(Position::from).collect();
        let drawn = py.detach(|| {
            let picture = diagram.draw()?;
            match format {
                "png" => picture.png(),
                "pdf" => Ok(picture.pdf()),
                _ => Ok(picture.svg().into()),
            }
        });
        drawn.map_err(raised)
    }
}

#[pyclass(frozen, module = "rankfile._native")]
pub(crate) struct Walk(pub(crate) knight::Walk);

impl Walk {
    fn square(&self, square: Square) -> PyResult<Position> {
        square.on(Some(self.0.board().rows()))
    }
}

#[pymethods]
impl Walk {
    fn shape(&self) -> Pair {
        (self.0.board().rows(), self.0.board().cols())
    }

    fn positions(&self) -> Vec<Pair> {
        pairs(self.0.positions().iter().copied())
    }

    fn moves(&self, square: Square) -> PyResult<Vec<Pair>> {
        Ok(pairs(self.0.board().moves(self.square(square)?)))
    }

    fn accessibility(&self, square: Square) -> PyResult<u32> {
        Ok(self.0.board().accessibility(self.square(square)?))
    }

    fn is_visited(&self, square: Square) -> PyResult<bool> {
        Ok(self.0.is_visited(self.square(square)?))
    }

    fn onward_moves(&self, square: Square) -> PyResult<u32> {
        Ok(self.0.onward_moves(self.square(square)?))
    }
}
