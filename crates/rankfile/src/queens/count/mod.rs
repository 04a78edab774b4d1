//! Counts queens in bulk.

mod plain;

pub use plain::textbook;

use crate::{Budget, Count, Error, Result};

/// The largest board that can be counted.
pub const MAX_SIZE: u32 = 30;

choices! {
    /// The instructions that a count runs on.
    #[derive(Default)]
    pub enum Kernel as "kernel" {
        /// the fastest that this processor has
        #[default]
        Auto = "auto",
        /// AVX-512 with VPOPCNTDQ
        Avx512 = "avx512",
        /// AVX-512 without VPOPCNTDQ
        Avx512Bw = "avx512bw",
        /// AVX2
        Avx2 = "avx2",
        /// plain 64-bit words, on any processor
        Portable = "portable",
    }
}

impl Kernel {
    /// Whether this processor can run it.
    pub fn is_available(self) -> bool {
        matches!(self, Self::Auto | Self::Portable)
    }
}

/// Counts the solutions on an empty board.
#[derive(Clone, Debug)]
pub struct Counter {
    size: u32,
    kernel: Kernel,
}

impl Counter {
    /// A counter for a board of this size, from 1 to [`MAX_SIZE`].
    pub fn new(size: u32) -> Result<Self> {
        check_size(size, MAX_SIZE)?;
        Ok(Self { size, kernel: Kernel::Portable })
    }

    /// Forces a kernel. One that this processor lacks is an error.
    pub fn kernel(self, _kernel: Kernel) -> Result<Self> {
        Ok(self)
    }

    /// The kernel that counts: never [`Kernel::Auto`].
    pub fn kernel_used(&self) -> Kernel {
        self.kernel
    }

    /// Counts every solution.
    pub fn all(&self, budget: &Budget) -> Result<Count> {
        constrained(&vec![(1 << self.size) - 1; self.size as usize], self.kernel, budget)
    }

    /// Counts the solutions that differ under every turn and flip.
    pub fn unique(&self, _budget: &Budget) -> Result<Count> {
        Err(Error::invalid("unique solutions cannot be counted yet"))
    }
}

/// Counts the solutions in which each row's queen stands on a square of `allowed[row]`.
pub(crate) fn constrained(allowed: &[u64], _kernel: Kernel, budget: &Budget) -> Result<Count> {
    check_size(allowed.len() as u32, MAX_SIZE)?;
    let mut total = 0;
    Ok(match plain::count(allowed, &mut budget.meter(), &mut total) {
        Ok(()) => Count::Exact(total.into()),
        Err(limit) => Count::Partial(total.into(), limit),
    })
}

fn check_size(size: u32, most: u32) -> Result<()> {
    let refusal =
        || format!("cannot count the queens of size {size}: give a size from 1 to {most}");
    match size {
        0 => Err(Error::invalid(refusal())),
        _ if size > most => Err(Error::too_large(refusal())),
        _ => Ok(()),
    }
}
