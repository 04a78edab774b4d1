//! Searches that stopped at their limit of steps, for a later request to go on with.

use crate::search::lock;
use std::any::Any;
use std::sync::{Arc, Mutex};

/// The studio shows two searches side by side, so this is enough for two of its tabs.
const KEPT: usize = 4;

type Keyed = (String, Box<dyn Any + Send>);

/// The studio asks for a search's steps a window at a time, with `skip` and `max_steps`. Requests
/// that share one of these go on where the last window ended. Their reports are the same without it.
#[doc(hidden)]
#[derive(Clone, Debug, Default)]
pub struct PausedSearches(Arc<Mutex<Vec<Keyed>>>);

impl PausedSearches {
    pub(super) fn keep(&self, key: String, search: impl Any + Send) {
        let mut kept = lock(&self.0);
        kept.insert(0, (key, Box::new(search)));
        kept.truncate(KEPT);
    }

    /// The latest search with this key that `fits`.
    pub(super) fn take<S: Any>(&self, key: &str, fits: impl Fn(&S) -> bool) -> Option<S> {
        let mut kept = lock(&self.0);
        let is_wanted = |it: &Keyed| it.0 == key && it.1.downcast_ref().is_some_and(&fits);
        let at = kept.iter().position(is_wanted)?;
        kept.remove(at).1.downcast().ok().map(|search| *search)
    }
}
