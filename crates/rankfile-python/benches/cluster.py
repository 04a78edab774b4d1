"""Times a count on Dask worker processes against the same cores used directly.

Build with `maturin develop --release`, and give the size: 21 by default.
"""

import os
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import dask.config
from distributed import Client, LocalCluster

from rankfile import cluster, queens


def main(size: int) -> None:
    """Print both times. Both write a checkpoint, and the cluster's start is left out."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    with TemporaryDirectory() as folder, dask.config.set(cluster._QUIET):
        began = time.perf_counter()
        expected = queens.count(size, threads=cores, checkpoint=Path(folder, "direct"))
        direct = time.perf_counter() - began
        workers = LocalCluster(
            n_workers=cores,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        )
        with workers, Client(workers) as client:
            began = time.perf_counter()
            total = cluster.count(size, client, checkpoint=Path(folder, "cluster"))
            spread = time.perf_counter() - began
    if total != expected:
        sys.exit(f"the counts differ: {expected} directly and {total} on the cluster")
    print(f"n = {size}: {total} on {cores} cores")
    print(f"directly {direct:.1f} s, on Dask {spread:.1f} s: overhead {spread / direct - 1:.1%}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 21)
