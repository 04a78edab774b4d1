//! Reads grids of colours.
