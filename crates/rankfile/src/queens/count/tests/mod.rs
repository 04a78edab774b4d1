mod join;
mod plain_split;
mod totals;
mod units;

use super::Kernel;
use crate::{Budget, Count};

/// OEIS A000170, from size 1.
const ALL: [u128; 17] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104];

fn exact(count: u128) -> Count {
    Count::Exact(count.into())
}

fn one_thread() -> Budget {
    Budget::unlimited().threads(1)
}

fn kernels() -> impl Iterator<Item = Kernel> {
    Kernel::ALL[1..].iter().copied().filter(|kernel| {
        if !kernel.is_available() {
            eprintln!("skipped the {kernel} kernel, which this processor lacks");
        }
        kernel.is_available()
    })
}
