import json
import unicodedata

import pytest

from asset_manager.sharing.unzipping import SharedZip
from tests.asset_manager.sharing.test_zips import zip_of
from tests.builders import item_files, manifest


def unflagged(files, encoding):
    """As `zip` and Explorer write names: in their own bytes, without the flag that says UTF-8."""
    names = [name.encode(encoding) for name in files]
    stand_ins = [f"<{number}>".ljust(len(name), "~") for number, name in enumerate(names)]
    data = zip_of(dict(zip(stand_ins, files.values(), strict=True)))
    for stand_in, name in zip(stand_ins, names, strict=True):
        data = data.replace(stand_in.encode(), name)
    return data


def pack_of(name):
    return {f"assets/furniture/{name}/{file}": data for file, data in item_files(manifest(name)).items()}


@pytest.fixture
def unpacked_names(tmp_path):
    def names(data):
        (tmp_path / "gift.zip").write_bytes(data)
        root = SharedZip(tmp_path / "gift.zip").unpack(tmp_path)[0].parent
        return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}

    return names


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("CAFÉ", "utf-8"),
        ("СТОЛ", "utf-8"),
        ("CAFÉ", "cp437"),
        ("SOFÁ", "cp850"),
        ("STÓŁ", "cp852"),
        ("СТОЛ", "cp866"),
        ("ソファ", "cp932"),
        ("桌子", "cp936"),
        ("책상", "cp949"),
    ],
)
def test_names_without_the_utf8_flag_stay_intact(unpacked_names, name, encoding):
    files = pack_of(name)
    assert unpacked_names(unflagged(files, encoding)) == set(files)


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_finders_decomposed_names_are_spelled_as_the_manifest_spells_them(unpacked_names, form):
    files = pack_of(unicodedata.normalize(form, "CAFÉ"))
    decomposed = {unicodedata.normalize("NFD", name): data for name, data in files.items()}
    assert unpacked_names(unflagged(decomposed, "utf-8")) == set(files)


def test_litter_is_left_out(unpacked_names):
    files = pack_of("CUP")
    litter = ["Icon\r", "assets/Icon\r", "assets/furniture/CUP/._CUP.png", "Thumbs.db", "assets/desktop.ini"]
    assert unpacked_names(zip_of(files | dict.fromkeys(litter, b""))) == set(files)


@pytest.mark.parametrize("text", [b"{", b"[]", json.dumps({"id": 7}).encode()])
def test_a_broken_manifest_does_not_stop_the_names(unpacked_names, text):
    files = pack_of("CAFÉ") | {"assets/furniture/CAFÉ/manifest.json": text}
    assert unpacked_names(unflagged(files, "cp437")) == set(files)
