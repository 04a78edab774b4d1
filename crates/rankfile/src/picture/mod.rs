//! Boards, tours and charts as pictures.
