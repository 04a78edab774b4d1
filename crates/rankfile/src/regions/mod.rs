//! Colour regions: one queen to each row, column and colour, and none touching.
