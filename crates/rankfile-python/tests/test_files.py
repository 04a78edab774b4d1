"""Saving files, and waiting for pipes."""

import os
import signal
import stat
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

import rankfile
from rankfile import queens

Start = Callable[..., subprocess.Popen[str]]

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it uses links and named pipes")


def test_a_link_is_written_through_and_a_file_keeps_its_permissions() -> None:
    link, real = Path("link"), Path("real")
    link.symlink_to(real)
    queens.solve(5).save(link, "columns")
    real.chmod(0o600)
    queens.solve(4).save(link, "columns")
    assert (link.is_symlink(), real.read_text()) == (True, "1 3 0 2\n")
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.parametrize("name", ["/dev/stderr", "/dev/fd/2"])
def test_a_descriptor_is_written_to_and_its_log_is_kept(name: str) -> None:
    script = f"""if True:
        import os, rankfile
        os.write(2, b"before\\n")
        rankfile.queens.solve(4).save({name!r}, "columns")
        os.write(2, b"after\\n")
    """
    with Path("log").open("w") as log:
        subprocess.run([sys.executable, "-c", script], stderr=log, check=True)
    assert Path("log").read_text() == "before\n1 3 0 2\nafter\n"


def test_a_checkpoint_is_not_saved_over() -> None:
    queens.count(12, checkpoint="q.ckpt")
    Path("here").symlink_to(".")
    with pytest.raises(FileExistsError, match="it is a checkpoint"):
        queens.solve(4).save("here/q.ckpt")
    assert rankfile.merge("q.ckpt") == 14200


def test_a_report_with_nothing_but_errors_replaces_no_file() -> None:
    Path("report.csv").write_text("old")
    with pytest.raises(ValueError, match="not written: no input could be used"):
        queens.check_many(["hello", "there"]).save("report.csv")
    assert [it.read_text() for it in Path().iterdir()] == ["old"]
    queens.check_many(["hello", "1 3 0 2"]).save("report.csv")
    assert "valid" in Path("report.csv").read_text()


@pytest.mark.parametrize("name", ["report.csv", "report.json", "report.txt"])
def test_a_report_inside_the_folder_that_it_is_about_is_no_input(name: str) -> None:
    folder = Path("hw")
    folder.mkdir()
    (folder / "ann.txt").write_text("1 3 0 2")
    (folder / "bob.txt").write_text("# with help from hw/ann.txt, thanks\n2 0 3 1")
    for _ in range(2):
        checks = queens.check_many(folder)
        assert [it.file for it in checks] == ["hw/ann.txt", "hw/bob.txt"]
        checks.save(folder / name)


def test_a_timeout_ends_the_wait_for_a_named_pipe() -> None:
    os.mkfifo("pipe")
    with pytest.raises(rankfile.Unfinished, match="gave up waiting for a writer") as raised:
        queens.solve(Path("pipe"), timeout=0.1)
    assert raised.value.limit == "time"


@pytest.mark.parametrize(
    "call", ["queens.check(Path('pipe'))", "queens.check(Path('-'))", "queens.solve().save('pipe')"]
)
def test_ctrl_c_ends_the_wait_for_a_pipe(python: Start, call: str) -> None:
    os.mkfifo("pipe")
    script = f"""if True:
        import signal
        from pathlib import Path
        from rankfile import queens
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        try:
            signal.setitimer(signal.ITIMER_REAL, 0.2)
            {call}
        except KeyboardInterrupt:
            raise SystemExit(7)
    """
    assert python("-c", script).wait(timeout=60) == 7
    assert Path("pipe").is_fifo()


def test_the_script_keeps_an_ignored_ctrl_c_ignored(python: Start) -> None:
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    process = python("-m", "rankfile", "queens", "list", "12", "-f", "columns")
    signal.signal(signal.SIGINT, handler)
    assert process.stdout
    assert process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (len(process.stdout.readlines()), process.wait(timeout=60)) == (14199, 0)


def test_a_board_is_saved_with_lines_only_if_asked(tmp_path: Path) -> None:
    board = queens.Board(4, place=(0, 1))
    board.save(tmp_path / "plain.svg", plain=True)
    assert (tmp_path / "plain.svg").read_text("utf-8").rstrip("\n") != f"{board:svg}"
