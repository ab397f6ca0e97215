"""Windows refuses to replace or delete a file that is open elsewhere."""

import os
import time

import pytest

from asset_manager.storage.atomic import write_atomically


@pytest.fixture
def refuse(monkeypatch):
    """Makes the next renames fail. Gives the list of pauses that were waited."""
    replace, pauses = os.replace, []
    monkeypatch.setattr(time, "sleep", pauses.append)

    def start(times, winerror):
        def refusing(*paths):
            if len(pauses) < times:
                error = PermissionError(13, "Access is denied")
                error.winerror = winerror
                raise error
            replace(*paths)

        monkeypatch.setattr(os, "replace", refusing)
        return pauses

    return start


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_save_waits_for_a_reader(tmp_path, refuse, winerror):
    refuse(3, winerror)
    write_atomically(tmp_path / "office.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


@pytest.mark.parametrize(("winerror", "seconds"), [(32, 2), (None, 0)])
def test_a_lasting_refusal_is_reported_and_leaves_the_old_file(tmp_path, refuse, winerror, seconds):
    (tmp_path / "office.json").write_bytes(b"old")
    pauses = refuse(1000, winerror)
    with pytest.raises(PermissionError, match=r"office\.json"):
        write_atomically(tmp_path / "office.json", b"new")
    assert round(sum(pauses)) == seconds
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
