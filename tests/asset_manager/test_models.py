import copy
import json
import pickle
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel, ValidationError

from asset_manager import api
from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.furniture.manifest import Node
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.layout.model import Carpet
from asset_manager.slicing.record import Box, Slicing

ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=8,
)


@given(st.data(), st.dictionaries(st.sampled_from(["author", "footprint_w", "key_order", "", "é"]), ANY_JSON))
def test_unknown_keys_and_their_order_survive_an_edit(data, unknown):
    pairs = data.draw(
        st.permutations([("name", "Old"), ("footprintW", 1.5), ("state", None), *unknown.items()])
    )
    saved = dump_json(Node.from_json(dict(pairs)).with_(name="New").to_json())
    assert list(json.loads(saved).items()) == [
        (key, "New" if key == "name" else value) for key, value in pairs
    ]


def test_an_edit_adds_keys_last_removes_none_and_returns_itself_for_no_change():
    node = Node.of(id="A", file="a.png", width=16)
    assert node.with_(width=16, state=None) is node
    assert list(node.with_(file=None, state="on").to_json().items()) == [
        ("id", "A"),
        ("width", 16),
        ("state", "on"),
    ]
    assert node.with_(state="on") == Node.from_json(node.with_(state="on").to_json())


@pytest.mark.parametrize(
    ("value", "message"),
    [
        ({"width": "16"}, '"width" should be a whole number, but is "16"'),
        ({"members": [{"footprintW": "1"}]}, '"members[0].footprintW" should be a number, but is "1"'),
        ({"mirrorSide": "true"}, '"mirrorSide" should be true or false, but is "true"'),
        ([], "the file should be an object, but is []"),
    ],
)
def test_a_wrong_type_is_named_with_its_place(value, message):
    with pytest.raises(AssetError) as caught:
        Node.from_json(value)
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("kind", "value", "message"),
    [
        (Carpet, {}, '"variant" is missing'),
        (Carpet, {"variant": 1, "order": []}, '"order" should be a number, but is []'),
        (Carpet, {"variant": 1, "color": 3}, '"color" should be an object, but is 3'),
        (Box, {"x": 0, "y": 0, "width": 10**30, "height": 1}, "less than or equal to 2048"),
        (Box, {"x": 0, "y": 0, "width": 1, "height": 1, "erased": [[1]]}, '"erased[0][1]" is missing'),
        (Slicing, {"version": 1, "background": "red"}, '"background" is "red": string should match'),
    ],
)
def test_each_kind_of_field_refuses_what_does_not_fit(kind, value, message):
    with pytest.raises(AssetError, match=re.escape(message)):
        kind.from_json(value)


def test_a_record_never_changes_and_its_copy_is_equal_with_the_unknown_keys():
    node = Node.from_json({"id": "A", "author": "Zoë"})
    with pytest.raises(ValidationError, match="frozen"):
        node.id = "B"
    twin = node.model_copy()
    assert twin is not node and twin == node and hash(twin) == hash(node)
    assert twin.with_(id="B").to_json() == {"id": "B", "author": "Zoë"}
    assert node.id == "A" and node != Node.from_json({"id": "A", "author": "Al"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{\n"a": 1,\n}', "comma before the closing bracket"),
        (b"{// note\n}", "no comments"),
        (b"{'a': 1}", "double quotes"),
        (b" \n", "empty"),
        (b'{\n"a": "caf\xe9"}', "line 2 is not UTF-8"),
        (b"[NaN]", "NaN"),
        (b"[1e999]", "1e999"),
        (b"[" + b"9" * 5000 + b"]", "too long"),
        (b"[" * 150 + b"]" * 150, "deeper than"),
        (b"[" * 100_000, "deeper than"),
        (b" " * (16 * 1024 * 1024 + 1), "16 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_json_names_its_cause(data, cause):
    with pytest.raises(AssetError, match=cause):
        parse_json(data)


def test_text_is_written_readably_and_half_a_surrogate_pair_survives():
    assert dump_json(parse_json(b'["Zo\\u00eb \\ud83d"]')) == '[\n  "Zoë \\ud83d"\n]\n'.encode()


def test_a_whole_number_with_a_point_reads_as_a_whole_number():
    assert (
        repr(Node.from_json({"width": 16.0, "footprintW": 2.0}).to_json()) == "{'width': 16, 'footprintW': 2}"
    )


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_layout_of_the_api_copies_and_pickles_whole(clone, tmp_path):
    stored = {"note": [1], **json.loads((bundled("assets") / "default-layout-1.json").read_bytes())}
    (tmp_path / "in.json").write_text(json.dumps(stored))
    layout = api.read_layout(tmp_path / "in.json")
    assert isinstance(layout, BaseModel) and clone(layout) == layout
    api.write_layout(clone(layout), tmp_path / "out.json")
    assert list(json.loads((tmp_path / "out.json").read_bytes()).items()) == list(stored.items())


def test_pydantic_dumps_a_model_as_its_file_has_it():
    stored = {"footprintW": 2, "author": "Zoë", "members": [{"id": "B"}], "id": "A"}
    assert list(Node.model_validate(stored).model_dump().items()) == list(stored.items())


def test_equal_content_is_equal_whatever_edits_led_to_it():
    node = Node.of(id="A")
    assert node.with_(state="on").with_(state=None) == node
