//! Tests of every kind of picture.
