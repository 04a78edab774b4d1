//! Reads boards and judges them.
