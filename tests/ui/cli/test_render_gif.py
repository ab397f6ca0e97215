import pytest
from PIL import Image, ImageSequence

from asset_manager.bundled import bundled
from ui.cli.main import main


def render(out, *flags):
    return main(["render", str(bundled("assets") / "default-layout-1.json"), "-o", str(out), *flags])


def test_a_gif_has_the_length_and_scale_asked_for(tmp_path):
    assert render(tmp_path / "a.GIF", "--agents", "all", "--seconds", "0.5", "--scale", "2") == 0
    assert render(tmp_path / "a.png", "--scale", "2") == 0
    with Image.open(tmp_path / "a.GIF") as gif, Image.open(tmp_path / "a.png") as png:
        assert gif.size == png.size and gif.n_frames > 1
        assert sum(frame.info["duration"] for frame in ImageSequence.Iterator(gif)) == 500


def test_the_seed_decides_the_play(tmp_path):
    for name, seed in (("a", "1"), ("b", "1"), ("c", "2")):
        render(tmp_path / f"{name}.gif", "--agents", "3", "--seconds", "0.2", "--seed", seed)
    first, again, other = ((tmp_path / f"{name}.gif").read_bytes() for name in "abc")
    assert first == again != other


def test_flags_of_a_gif_are_a_wrong_call_for_a_png(tmp_path, capsys):
    assert render(tmp_path / "a.png", "--seed", "0") == 2
    assert ".gif" in capsys.readouterr().err and not list(tmp_path.iterdir())


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_length_is_a_wrong_call(tmp_path, seconds):
    with pytest.raises(SystemExit, match="2"):
        render(tmp_path / "a.gif", "--seconds", seconds)


def test_a_length_past_the_limit_is_refused(tmp_path, capsys):
    assert render(tmp_path / "a.gif", "--seconds", "9999") == 1
    assert "limit of 300" in capsys.readouterr().err and not list(tmp_path.iterdir())
