"""Saving leaves the old game or the new one, never half."""

import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire_widget as sw

OLD, NEW = sw.Game("shamrocks", 1), sw.Game("shamrocks", 2)

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")

# Stops just before or just after one of the calls that a save makes, and waits there to be killed.
SAVER = """
import os, sys, solitaire_widget as sw
path, name, when = sys.argv[1:]
call = getattr(os, name)
def stop(*arguments):
    if when == "after":
        call(*arguments)
    print("stopped", flush=True)
    sys.stdin.read()
setattr(os, name, stop)
sw.Game("shamrocks", 2).save(path)
"""


@pytest.fixture
def path(tmp_path):
    OLD.save(tmp_path / "game.txt")
    return tmp_path / "game.txt"


@pytest.mark.parametrize(
    ("call", "when", "deal"), [("fsync", "before", 1), ("replace", "before", 1), ("replace", "after", 2)]
)
def test_a_process_killed_while_saving(path, call, when, deal):
    environment = os.environ | {"PYTHONPATH": str(Path(sw.__file__).parents[1])}
    command = [sys.executable, "-c", SAVER, path, call, when]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as saver:
        assert saver.stdout.readline() == "stopped\n"
        saver.kill()
    assert path.read_text() == sw.Game("shamrocks", deal).to_text()


def test_a_full_disk_leaves_the_old_game_and_no_draft(path, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"No space.*game\.txt"):
        NEW.save(path)
    assert (list(path.parent.iterdir()), path.read_text()) == ([path], OLD.to_text())


@posix_only
def test_a_save_keeps_the_link_and_the_permissions(path):
    path.chmod(0o600)
    link = path.with_name("link.txt")
    link.symlink_to(path)
    NEW.save(str(link))
    assert (link.is_symlink(), stat.S_IMODE(path.stat().st_mode), path.read_text()) == (True, 0o600, NEW.to_text())


def test_a_read_only_file_is_left_alone(path, monkeypatch):
    # Not chmod, which means nothing to root.
    monkeypatch.setattr(os, "access", lambda *_: False)
    with pytest.raises(PermissionError, match="read-only"):
        NEW.save(path)
    assert path.read_text() == OLD.to_text()


@posix_only
def test_only_an_ordinary_file_is_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for target in (tmp_path / "pipe", tmp_path):
        with pytest.raises(OSError, match="Not an ordinary file"):
            NEW.save(target)
    assert [entry.is_fifo() for entry in tmp_path.iterdir()] == [True]


def test_a_missing_file_or_folder_is_named(tmp_path):
    for call in (sw.Game.load, NEW.save):
        with pytest.raises(FileNotFoundError, match=r"game\.txt"):
            call(tmp_path / "absent" / "game.txt")


@pytest.mark.parametrize("name", [None, "", 3, "a\0b"])
def test_a_bad_file_name(name):
    for call in (sw.Game.load, NEW.save):
        with pytest.raises(sw.SolitaireError, match=r"^A file name must be"):
            call(name)
