import pytest

from asset_manager.storage.installs import find_installs

ASSETS = "extensions/pablodelucca.pixel-agents-1.4.0-universal/dist/assets"


@pytest.mark.parametrize(
    ("folder", "host"),
    [
        (".local/share/code-server", "code-server"),
        ("data/code-server", "code-server"),
        ("AppData/Local/code-server/Data", "code-server"),
        (".var/app/com.visualstudio.code/data/vscode", "Flatpak"),
        (".openvscode-server", "openvscode-server"),
        (".cursor", "Cursor"),
    ],
)
def test_the_extension_is_found_in_any_editor(home, monkeypatch, folder, host):
    monkeypatch.setenv("XDG_DATA_HOME", str(home / "data"))
    (home / folder / ASSETS / "furniture").mkdir(parents=True)
    assert [install.title for install in find_installs()] == [f"Pixel Agents 1.4.0 ({host})"]
