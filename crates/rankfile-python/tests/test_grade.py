"""Grading from Python. The marking itself is tested in the crate rankfile-grade."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import rankfile


def test_each_submission_gets_a_grade_or_an_error(tmp_path: Path) -> None:
    (ann := tmp_path / "ann.py").write_text("print('Size', input(), '\\n1 3 0 2')")
    grades = rankfile.grade("queens", [ann, tmp_path / "absent.py"], sizes=[4, 5], timeout=60)
    assert [(it.score, it.max_score) for it in grades] == [(1, 2), (None, None)]
    assert [it.outcome for it in grades[0].tests] == ["passed", "wrong"]
    assert "No such file" in str(grades[1].error)
    assert not grades
    assert rankfile.grade("queens", ann, sizes=4, timeout=60)
    grades.save(tmp_path / "marks.csv")
    assert (tmp_path / "marks.csv").read_text() == f"{grades:csv}\n"
    assert f"{ann},1,2,wrong" in f"{grades:csv}"


def test_a_fault_of_the_teachers_is_raised() -> None:
    with pytest.raises(ValueError, match="not an exercise"):
        rankfile.grade("queen", "a.py")
    with pytest.raises(FileNotFoundError, match=r"absent\.toml"):
        rankfile.grade("absent.toml", "a.py")
    with pytest.raises(ValueError, match="nothing to grade"):
        rankfile.grade("queens", [])


@pytest.mark.skipif(sys.platform == "win32", reason="it uses a named pipe")
def test_ctrl_c_ends_the_students_processes(tmp_path: Path) -> None:
    os.mkfifo(held := tmp_path / "held")
    child = f"import subprocess\nsubprocess.run(['sleep', '600'], stdin=open({str(held)!r}, 'w'))"
    (tmp_path / "a.py").write_text(child)
    code = (
        "import rankfile, signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "rankfile.grade('queens', 'a.py', timeout=600)"
    )
    teacher = subprocess.Popen([sys.executable, "-c", code], cwd=tmp_path, stderr=subprocess.PIPE)
    with held.open() as pipe:
        teacher.send_signal(signal.SIGINT)
        assert pipe.read() == ""
    assert b"KeyboardInterrupt" in teacher.communicate(timeout=60)[1]
