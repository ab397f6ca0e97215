from PySide6.QtCore import QObject

from asset_manager.storage.atomic import retry_while_in_use
from tests.builders import manifest, write_pack
from ui.shell import polling


def test_every_path_gets_its_turn_and_each_change_is_told_once(qapp, tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "_PATHS_AT_A_TIME", 2)
    paths = [tmp_path / name for name in "abcde"]
    for path in paths:
        path.write_text("old")
    owner, changed = QObject(), []
    watcher = polling.PollingWatcher(owner)
    watcher.fileChanged.connect(changed.append)
    watcher.addPaths(map(str, paths))
    watcher.removePaths([str(paths[0])])
    for path in (paths[0], paths[4]):
        path.write_text("longer")
    paths[2].unlink()
    for _ in range(4):
        watcher.poll()
    assert changed == [str(paths[2]), str(paths[4])]


def test_an_open_pack_can_be_renamed_from_outside(window, open_pack, tmp_path, qtbot):
    pack = open_pack(manifest("LAMP"))
    qtbot.waitUntil(lambda: bool(window.watcher._files.files()))
    write_pack(tmp_path / "pack", manifest("DESK"))
    qtbot.waitUntil(lambda: "DESK" in pack.value.items)
    retry_while_in_use(lambda: (tmp_path / "pack").rename(tmp_path / "moved"))
    qtbot.waitUntil(lambda: "moved or deleted" in window.status.message.text())
