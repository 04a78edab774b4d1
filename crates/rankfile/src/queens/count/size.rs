//! The sizes that can be counted.

use crate::{Error, Result};

/// The largest board that can be counted.
pub const MAX_SIZE: u32 = 30;

pub(super) fn check_size(size: usize, most: u32) -> Result<()> {
    let refusal =
        || format!("cannot count the queens of size {size}: give a size from 1 to {most}");
    match size {
        0 => Err(Error::invalid(refusal())),
        _ if size > most as usize => Err(Error::too_large(refusal())),
        _ => Ok(()),
    }
}
