"""Threads, signals, pipes and the command."""

import json
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path

import pytest

import rankfile
from rankfile import queens

Start = Callable[..., subprocess.Popen[str]]
Until = Callable[[Callable[[], object]], None]

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")


def native_threads(pid: int | str = "self") -> int:
    """Count the threads that run a request."""
    found = 0
    for task in Path(f"/proc/{pid}/task").iterdir():
        try:
            found += (task / "comm").read_text() == "rankfile\n"
        except OSError:
            continue
    return found


@on_linux
def test_a_dropped_list_stops_its_work(until: Until) -> None:
    solutions = queens.list(18)
    assert queens.check(next(solutions))
    assert native_threads()
    del solutions
    until(lambda: not native_threads())


@on_linux
def test_python_runs_while_a_count_does(until: Until) -> None:
    def count() -> None:
        with pytest.raises(rankfile.Unfinished):
            queens.count(24, threads=1, timeout=1)

    until(lambda: not native_threads())
    thread = threading.Thread(target=count)
    thread.start()
    until(native_threads)
    assert thread.is_alive()
    thread.join()


@on_linux
@pytest.mark.parametrize(
    "call",
    [
        "queens.count(24, threads=1, checkpoint='c')",
        "queens.solve(60, method='backtrack')",
        "queens.solve(method=lambda *_: time.sleep(1000))",
        "queens.compare(60, method='backtrack', max_steps=2**60, threads=1)",
        "for _ in queens.list(20): pass",
    ],
)
def test_ctrl_c_is_a_keyboard_interrupt(python: Start, until: Until, call: str) -> None:
    script = f"import time\nfrom rankfile import queens\ntry:\n {call}\nexcept KeyboardInterrupt:\n"
    process = python("-c", script + " print(queens.count(8))")
    until(lambda: native_threads(process.pid))
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60) == ("92\n", "")


def test_python_exits_with_a_list_under_way_and_without_numpy(python: Start) -> None:
    script = """if True:
        import sys, rankfile
        solutions = rankfile.queens.list(18)
        rankfile.queens.check(next(solutions).columns)
        print({"numpy", "pandas", "distributed"} & sys.modules.keys())
    """
    assert python("-c", script).communicate(timeout=60) == ("set()\n", "")


def test_the_script_is_the_command() -> None:
    def run(*args: str) -> subprocess.CompletedProcess[bytes]:
        script = Path(sys.executable).with_name("rankfile")
        return subprocess.run([script, *args], capture_output=True, check=False)

    assert [run("queens", "solve", size).returncode for size in ("4", "3", "x")] == [0, 1, 2]
    assert run("--version").stdout.split() == [b"rankfile", rankfile.__version__.encode()]
    listed = run("queens", "list", "6", "--json").stdout.splitlines()
    assert list(map(json.loads, listed)) == [it.to_dict() for it in queens.list(6)]


def test_a_closed_pipe_ends_the_command_quietly(python: Start) -> None:
    process = python("-m", "rankfile", "queens", "list", "18")
    assert process.stdout
    assert process.stderr
    assert process.stdout.readline()
    process.stdout.close()
    assert (process.wait(timeout=60), process.stderr.read()) == (0, "")


@on_posix
def test_ctrl_c_leaves_the_command_undecided(python: Start) -> None:
    process = python("-m", "rankfile", "queens", "list", "18", "--json")
    assert process.stdout
    assert process.stdout.readline()
    process.send_signal(signal.SIGINT)
    last = json.loads(process.stdout.read().splitlines()[-1])
    assert (last["limit"], process.wait(timeout=60)) == ("cancelled", 3)
