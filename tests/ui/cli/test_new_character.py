import pytest

from asset_manager.builder.parts import slots
from asset_manager.builder.recipe import Choice
from asset_manager.builder.storing import recipe_of
from asset_manager.storage.reading import read_pack
from ui.cli.main import main


def built(pack, *flags):
    assert main(["new-character", "-o", str(pack), *flags]) == 0
    return read_pack(pack / "assets")


def test_each_call_adds_the_next_sound_character_and_the_seed_decides(tmp_path, capsys):
    for seed in ("7", "7", "8"):
        pack = built(tmp_path / "pack", "--seed", seed)
    assert capsys.readouterr().out.splitlines()[-1].endswith("char_2.png")
    first, second, third = (pack.files[f"characters/char_{n}.png"].data for n in range(3))
    assert first == second != third
    assert main(["check", str(tmp_path / "pack"), "--json"]) == 0
    assert '"problems": []' in capsys.readouterr().out


def test_parts_and_colours_are_taken_as_given(tmp_path, capsys):
    flags = ["--part", "top=Hoodie:46a457", "--part", "body=robot", "--part", "hair=bob"]
    pack, path = built(tmp_path / "pack", *flags), "characters/char_0.png"
    assert recipe_of(pack, path).choice("top") == Choice("hoodie", (0x46, 0xA4, 0x57))
    assert (0x46, 0xA4, 0x57, 255) in {colour for _, colour in pack.files[path].image.getcolors()}
    assert "hair=bob does not show with robot" in capsys.readouterr().err


def test_the_list_names_every_part(capsys):
    assert main(["new-character", "--list"]) == 0
    listed = dict(line.split(": ") for line in capsys.readouterr().out.splitlines())
    assert listed == {slot.name: " ".join(part.name for part in slot.parts) for slot in slots()}


@pytest.mark.parametrize(
    ("part", "cause"),
    [
        ("hoodie", "SLOT=NAME"),
        ("tail=long", "no slot"),
        ("top=../hair/bob", "Choose from t-shirt"),
        ("top=hoodie:green", "not a colour"),
        ("top=hoodie:", "not a colour"),
    ],
)
def test_a_wrong_part_is_a_wrong_call(tmp_path, capsys, part, cause):
    with pytest.raises(SystemExit, match="2"):
        main(["new-character", "-o", str(tmp_path / "pack"), "--part", part])
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "pack").exists()


def test_a_call_without_a_pack_is_wrong():
    with pytest.raises(SystemExit, match="2"):
        main(["new-character"])
