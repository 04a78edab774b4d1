//! Reads the files of CSPLib.
