import json

import pytest

from asset_manager.errors import AssetError
from asset_manager.storage.stamps import delete_stamp, read_stamps, save_stamp, stamps_folder
from tests.builders import office, office_json


def own():
    return [stamp for stamp in read_stamps()[0] if not stamp.is_built_in]


def test_any_name_is_kept_and_the_same_name_replaces():
    for name in ("../up", "CON", "Café ☕", "con "):
        save_stamp(name, office("_", ("BIN", len(name), 0)))
    assert [(s.name, s.clipping.furniture[0].col) for s in own()] == [
        ("../up", 5),
        ("Café ☕", 6),
        ("con", 4),
    ]
    assert {stamp.path.parent for stamp in own()} == {stamps_folder()}
    delete_stamp(own()[0])
    assert len(own()) == 2
    with pytest.raises(AssetError, match="built in"):
        delete_stamp(read_stamps()[0][-1])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "stamp-1.json cannot be read"),
        ("[]", "not a stamp"),
        (json.dumps({"version": 2, "name": "Next", "layout": {}}), "newer Asset Manager"),
        (json.dumps({"version": 1, "name": "Void", "layout": office_json("_")}), "no ground"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(content, cause):
    stamps_folder().mkdir(parents=True)
    (stamps_folder() / "stamp-1.json").write_text(content)
    save_stamp("Next", office("."))
    assert [stamp.name for stamp in own()] == ["Next"] and cause in read_stamps()[1][0]
    assert (stamps_folder() / "stamp-1.json").read_text() == content
