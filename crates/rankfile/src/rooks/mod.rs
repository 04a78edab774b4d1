//! N rooks: one to a row and one to a column.
