import json

import pytest

from asset_manager.errors import AssetError
from asset_manager.sharing.area_mappings import folder_name, read_area_folders, write_area_folders
from asset_manager.sharing.config import config_path
from asset_manager.storage.atomic import write_atomically


def test_a_tie_is_made_for_both_hosts_and_every_other_key_is_kept():
    mappings = {"api": ["Lab", 7, "Hall"], "old": ["Lab"], "odd": "text", "none": []}
    before = {"vscode": {"soundEnabled": False, "areaMappings": mappings}, "zoë": [1]}
    write_atomically(config_path(), json.dumps(before).encode())
    assert read_area_folders() == {"Lab": ["api", "old"], "Hall": ["api"]}
    write_area_folders({"Lab": ["api", "web"]})
    assert json.loads(config_path().read_bytes()) == {
        "vscode": {
            "soundEnabled": False,
            "areaMappings": {"api": ["Lab", 7, "Hall"], "odd": "text", "none": [], "web": ["Lab"]},
        },
        "zoë": [1],
        "standalone": {"areaMappings": {"api": ["Lab"], "web": ["Lab"]}},
    }


def test_nothing_is_written_when_nothing_changes():
    write_area_folders({"Lab": []})
    assert not config_path().exists()


@pytest.mark.parametrize("text", [b"{", b'{"vscode": 3}', b'{"standalone": {"areaMappings": ["api"]}}'])
def test_a_config_that_cannot_be_read_is_not_written(text):
    write_atomically(config_path(), text)
    with pytest.raises(AssetError, match="left as it is"):
        write_area_folders({"Lab": ["api"]})
    assert config_path().read_bytes() == text


@pytest.mark.parametrize("path", ["api", " api ", "~/code/api/", "C:\\code\\api"])
def test_a_folder_is_known_by_its_last_part(path):
    assert folder_name(path) == "api"
