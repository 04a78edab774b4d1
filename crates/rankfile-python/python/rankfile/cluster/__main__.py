"""The command `python -m rankfile.cluster`."""

import argparse
import signal
import sys
import time
from datetime import timedelta

from . import count

# The seconds that Dask gets to close. Interrupted while it closes, it hangs for a minute at exit.
_GRACE = 5.0


class _Meter:
    """Progress on standard error: one line that changes on a terminal, else a line a minute."""

    def __init__(self) -> None:
        self.is_terminal = sys.stderr.isatty()
        self.first: tuple[float, float] | None = None
        self.told = -float("inf")

    def __call__(self, share: float) -> None:
        now = time.monotonic()
        began, resumed = self.first = self.first or (now, share)
        line = f"{share:.1%} counted"
        if resumed < share < 1:
            left = (now - began) * (1 - share) / (share - resumed)
            line += f", about {timedelta(seconds=round(min(left, 1e12)))} left"
        if self.is_terminal:
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)
        elif now - self.told >= 60:
            self.told = now
            print(line, file=sys.stderr)

    def clear(self) -> None:
        if self.is_terminal:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)


def _interrupt_on_signals() -> None:
    """Take SIGTERM, by which a batch system ends a job, as Ctrl-C, and a burst of them as one."""
    last = -float("inf")

    def interrupt(*_: object) -> None:
        nonlocal last
        if time.monotonic() - last >= _GRACE:
            last = time.monotonic()
            raise KeyboardInterrupt

    signal.signal(signal.SIGTERM, interrupt)
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m rankfile.cluster",
        description="Count N queens on a Dask cluster, and print the count.",
        epilog="Example: %(prog)s 23 --scheduler tcp://head:8786 --checkpoint q23.ckpt",
    )
    add = parser.add_argument
    add("size", type=int, help="the size of the board")
    add("--scheduler", metavar="ADDRESS", help="the cluster to use [default: start one here]")
    add("--checkpoint", metavar="FILE", help="record finished units here, and resume from it")
    add("--unique", action="store_true", help="count turns and flips of a solution as one")
    add("--threads", metavar="T", type=int, help="for a local cluster [default: every core]")
    return parser


def main() -> int:
    """Give the exit status: 0 with a count, 2 for an error and 3 if interrupted."""
    options, meter = vars(_parser().parse_args()), _Meter()
    _interrupt_on_signals()
    try:
        try:
            total = count(client=options.pop("scheduler"), progress=meter, **options)
        finally:
            meter.clear()
    except KeyboardInterrupt:
        advice = "the same command resumes it" if options["checkpoint"] else "nothing was saved"
        print(f"Interrupted. The count is unfinished: {advice}.", file=sys.stderr)
        return 3
    except Exception as error:  # A worker's failure arrives as whatever it raised.
        print(f"error: {error}", file=sys.stderr)
        return 2
    print(total)
    return 0


if __name__ == "__main__":
    sys.exit(main())
