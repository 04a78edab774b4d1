"""The `rankfile` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command with this process's arguments, and give its exit status."""
    # Python's handler only raises a flag, at which no one looks until the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["rankfile", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
