//! Recognises boards in text.
