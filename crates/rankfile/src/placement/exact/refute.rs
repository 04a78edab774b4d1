//! Quick proofs that a board has no solution, which are tried before any search.

use super::open::Open;
use super::proof::Proof;
use crate::placement::{Rules, Setup};
use crate::search::Stop;
use crate::{Budget, Reason, Stats};

impl Setup {
    /// Looks for a quick proof that there is no solution, in time linear in the input: given queens
    /// that attack each other, Pólya's theorem, or rows that have too few columns between them.
    pub(crate) fn refute(&self) -> Option<Reason> {
        if let Some(reason) = self.clash() {
            return Some(reason);
        }
        let Rules { rows, cols, wraps, .. } = self.rules;
        if wraps && (rows.is_multiple_of(2) || rows.is_multiple_of(3)) {
            return Some(self.explain(Proof::Polya));
        }
        // Rows and columns that are all half free can always be paired.
        let (placed, blocked) = (self.placed.len(), self.blocked.len());
        let open_lines = rows.max(cols) as usize - placed.min(rows as usize);
        if 2 * (2 * placed + blocked) <= open_lines {
            return None;
        }
        let probes = 16 * (open_lines + blocked) as u64 + 1_000_000;
        let mut meter = Budget::unlimited().max_steps(probes).meter();
        match Open::new(self).matching(&mut meter, &mut Stats::default()) {
            Err(Stop::Failed(proof)) => Some(self.explain(proof)),
            _ => None,
        }
    }

    /// Names two given pieces that attack each other, if any do.
    pub(crate) fn clash(&self) -> Option<Reason> {
        let (check, piece) = (self.check().ok()?, self.rules.noun());
        let fault = check.faults.into_iter().next()?;
        let pairs = match check.total_faults {
            1 => "so they attack each other".into(),
            pairs => format!("and {pairs} pairs of the given {piece}s attack each other in all"),
        };
        let text = format!("{}, {pairs}.", fault.message.trim_end_matches('.'));
        Some(Reason::new(text).about(fault.squares))
    }
}
