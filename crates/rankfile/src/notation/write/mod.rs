//! Writes boards as text.
