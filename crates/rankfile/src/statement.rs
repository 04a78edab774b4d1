//! The problem of any game as plain data, which every report that holds a board states.

use crate::arguments::Size;
use crate::notation::write::{Pieces, marked_grid};
use crate::picture::Diagram;
use crate::placement::{Rules, Setup, Variant};
use crate::words::printable;
use crate::{Piece, Position, Result, knight, regions};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::collections::BTreeMap;

choices! {
    /// The puzzle that a request is about.
    #[derive(Default)]
    pub enum Game as "game" {
        /// N queens.
        #[default]
        Queens = "queens",
        /// N rooks.
        Rooks = "rooks",
        /// One queen to each row, column and colour, none touching.
        Regions = "regions",
        /// The knight's tour.
        Knight = "knight",
    }
}

impl Game {
    /// The piece that is placed, in any game but the knight's.
    pub(crate) fn piece(self) -> Piece {
        if self == Self::Rooks { Piece::Rook } else { Piece::Queen }
    }
}

/// The side of the largest board that is written with its faults or its move numbers.
pub(crate) const MAX_MARKED_SIDE: u32 = 100;

/// Its JSON reads back as the same problem.
#[derive(Clone, Debug, Default, Hash, Deserialize)]
pub(crate) struct Statement {
    pub(crate) game: Game,
    #[serde(flatten, deserialize_with = "size")]
    pub(crate) size: Size,
    #[serde(default)]
    pub(crate) variants: Vec<Variant>,
    #[serde(default)]
    pub(crate) placed: Vec<Position>,
    /// The squares where no piece may stand, or the holes of a knight's board.
    #[serde(alias = "holes")]
    pub(crate) blocked: Vec<Position>,
    /// A string of colours for each row, or none.
    #[serde(default)]
    pub(crate) regions: Vec<String>,
    /// The stars to a line of a Star Battle, from 2 up. Any other game has 0.
    #[serde(default)]
    pub(crate) stars: u32,
    /// The move of a piece that walks. Pieces that are placed have none.
    pub(crate) leap: Option<(u32, u32)>,
    /// Which letter stands for which colour, where the user's labels were others.
    #[serde(skip)]
    pub(crate) legend: Vec<String>,
    /// The colour of each region whose label named one.
    #[serde(skip)]
    pub(crate) colours: BTreeMap<char, [u8; 3]>,
}

fn size<'de, D: Deserializer<'de>>(from: D) -> Result<Size, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged, expecting = "it states no size")]
    enum Keys {
        One { size: Size },
        Two { rows: u32, cols: u32 },
    }
    let (Keys::One { size: Size { rows, cols } } | Keys::Two { rows, cols }) =
        Keys::deserialize(from)?;
    Ok(Size { rows, cols })
}

impl Serialize for Statement {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut map = to.serialize_map(None)?;
        map.serialize_entry("game", &self.game)?;
        if self.is_walk() || !self.size.is_square() {
            map.serialize_entry("rows", &self.size.rows)?;
            map.serialize_entry("cols", &self.size.cols)?;
        }
        if let Some(leap) = &self.leap {
            map.serialize_entry("holes", &self.blocked)?;
            map.serialize_entry("leap", leap)?;
            return map.end();
        }
        map.serialize_entry("size", &self.size)?;
        if !self.variants.is_empty() {
            map.serialize_entry("variants", &self.variants)?;
        }
        map.serialize_entry("placed", &self.placed)?;
        map.serialize_entry("blocked", &self.blocked)?;
        if !self.regions.is_empty() {
            map.serialize_entry("regions", &self.regions)?;
        }
        if self.stars > 1 {
            map.serialize_entry("stars", &self.stars)?;
        }
        if !self.colours.is_empty() {
            map.serialize_entry("colours", &self.colours)?;
        }
        map.end()
    }
}

impl Statement {
    /// A board with nothing on it.
    pub(crate) fn empty(game: Game, size: Size) -> Self {
        Self { game, size, ..Self::default() }
    }

    pub(crate) fn of_setup(game: Game, setup: &Setup) -> Self {
        let [placed, blocked] =
            [&setup.placed, &setup.blocked].map(|it| it.iter().copied().collect());
        let size = Size { rows: setup.rules.rows, cols: setup.rules.cols };
        Self {
            placed,
            blocked,
            variants: setup.rules.variants().collect(),
            ..Self::empty(game, size)
        }
    }

    pub(crate) fn of_regions(problem: &regions::Problem) -> Self {
        let regions = problem.letters();
        let letters = problem.region_letters().into_iter().zip(problem.labels());
        let renamed = letters.filter(|(letter, label)| label.as_bytes() != [*letter]);
        let renamed = renamed.map(|(letter, label)| (char::from(letter), label));
        let legend = renamed.clone().map(|(letter, it)| format!("{letter} is {}", printable(it)));
        let colours = renamed.filter_map(|(letter, it)| Some((letter, regions::colour_of(it)?)));
        let (legend, colours) =
            (legend.collect(), colours.chain(problem.seen_colours.clone()).collect());
        let stars = if problem.stars() > 1 { problem.stars() } else { 0 };
        Self { legend, colours, regions, stars, ..Self::of_setup(Game::Regions, &problem.setup) }
    }

    pub(crate) fn of_board(board: &knight::Board) -> Self {
        let size = Size { rows: board.rows(), cols: board.cols() };
        let (blocked, leap) = (board.holes().collect(), Some(board.leaps()));
        Self { blocked, leap, ..Self::empty(Game::Knight, size) }
    }

    /// Whether a solution is a walk, and not a placement.
    pub(crate) fn is_walk(&self) -> bool {
        self.leap.is_some()
    }

    /// The rules of its queens or rooks, colours aside.
    pub(crate) fn rules(&self) -> Result<Rules> {
        let rows = if self.game == Game::Queens { self.size.rows } else { self.size.side()? };
        let plain = Rules::new(self.game.piece(), rows, self.size.cols)?;
        self.variants.iter().copied().try_fold(plain, Rules::variant)
    }

    /// What a sentence calls one of its pieces.
    pub(crate) fn noun(&self) -> &'static str {
        if self.stars > 1 {
            return "star";
        }
        let rules = (!self.variants.is_empty()).then(|| self.rules().ok()).flatten();
        rules.map_or(self.game.piece().name(), |rules| rules.noun())
    }

    /// What a sentence calls its board: "8×8", or "the 7×7 torus board".
    pub(crate) fn name(&self) -> String {
        let variants: String = self.variants.iter().map(|variant| format!(" {variant}")).collect();
        if variants.is_empty() {
            self.size.to_string()
        } else {
            format!("the {}{variants} board", self.size)
        }
    }

    pub(crate) fn setup(&self) -> Result<Setup> {
        let mut setup = Setup::new(self.rules()?);
        self.placed.iter().try_for_each(|&square| setup.place(square))?;
        self.blocked.iter().try_for_each(|&square| setup.block(square))?;
        Ok(setup)
    }

    pub(crate) fn board(&self) -> Result<knight::Board> {
        let board = knight::Board::new(self.size.rows, self.size.cols)?;
        let board = self.leap.into_iter().try_fold(board, |board, (a, b)| board.leap(a, b))?;
        self.blocked.iter().copied().try_fold(board, knight::Board::hole)
    }

    /// The problem of the colour game that it states.
    pub(crate) fn colour_game(&self) -> Result<regions::Problem> {
        let mut grid = regions::Problem::of_letters(&self.regions, self.stars)?;
        grid.seen_colours.clone_from(&self.colours);
        self.placed.iter().copied().try_fold(grid, regions::Problem::place)
    }

    /// The board with these pieces, for the text formats.
    pub(crate) fn with<'a>(&'a self, positions: &'a [Position]) -> Pieces<'a> {
        let Self { size: Size { rows, cols }, blocked, regions, .. } = self;
        let (piece, stars) = (self.game.piece(), self.stars);
        Pieces { piece, rows: *rows, cols: *cols, positions, blocked, regions, stars }
    }

    /// The board as text, with these symbols on it and the `marked` squares in brackets.
    pub(crate) fn grid(
        &self,
        symbols: impl Iterator<Item = (Position, String)>,
        marked: &[Position],
    ) -> Option<String> {
        let Size { rows, cols } = self.size;
        let blocked = self.blocked.iter().map(|&square| (square, "#".to_owned()));
        (rows.max(cols) <= MAX_MARKED_SIDE)
            .then(|| marked_grid((rows, cols), blocked.chain(symbols), marked))
    }

    /// The board with these pieces, or with this walk. One too large to draw gives only its size.
    pub(crate) fn diagram(&self, positions: &[Position]) -> Diagram {
        let empty = Diagram::new(self.size.rows, self.size.cols);
        let board = match (self.leap, self.rules()) {
            _ if empty.rows.max(empty.cols) > Diagram::MAX_SIDE => return empty,
            (Some(leap), _) => Diagram { tour: positions.to_vec(), leap, ..empty },
            _ if self.stars > 1 => Diagram { stars: positions.to_vec(), ..empty },
            (None, rules) => rules.map_or(empty, |it| Diagram::under(&it, positions.to_vec())),
        };
        Diagram {
            given: self.placed.clone(),
            blocked: self.blocked.clone(),
            regions: self.regions.clone(),
            colours: self.colours.clone(),
            region_letters: !self.regions.is_empty(),
            ..board
        }
    }
}
