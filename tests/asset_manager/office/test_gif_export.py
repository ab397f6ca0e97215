import io

import pytest
from PIL import Image, ImageSequence

from asset_manager.errors import AssetError
from asset_manager.office.gif_export import FRAME_SECONDS, GifOptions, record_gif
from asset_manager.office.render import draw_list, paint
from asset_manager.office.simulation.world import Simulation
from tests.builders import office, room


def ignore(done, total):
    pass


def cropped(picture):
    clean = Image.new("RGBA", picture.size)
    clean.paste(picture, mask=picture.getchannel("A"))
    return clean.crop(clean.getbbox())


@pytest.mark.parametrize("plan", [room(7, 6), "....... " * 6], ids=["walled", "heads over void"])
def test_every_frame_is_what_the_draw_list_shows(library, plan):
    station = ("DESK_FRONT", 1, 1), ("PC_FRONT_OFF", 2, 1), ("WOODEN_CHAIR_BACK", 2, 2)
    layout, take = office(plan, *station, pets=[{"id": "a", "petType": 0}]), GifOptions(6, 3, seed=2)
    with Image.open(io.BytesIO(record_gif(layout, library, take, 1, ignore))) as gif:
        frames = [
            cropped(frame.convert("RGBA"))
            for frame in ImageSequence.Iterator(gif)
            for _ in range(frame.info["duration"] // 50)
        ]
    assert len(frames) == 60
    simulation = Simulation(layout, library, take.agents, take.seed)
    for frame in frames:
        drawn = draw_list(layout, library, simulation.showing(), simulation.actors())
        assert frame.tobytes() == cropped(paint(drawn, (-64, -64, 192, 192))).tobytes()
        simulation.step(FRAME_SECONDS)


def test_progress_counts_frames_and_can_end_the_work(library):
    def progress(done, total):
        if done == 5:
            raise InterruptedError(total)

    with pytest.raises(InterruptedError, match="40"):
        record_gif(office(room()), library, GifOptions(1, 2), 1, progress)


def test_an_empty_office_gives_one_clear_pixel(library):
    with Image.open(io.BytesIO(record_gif(office("__"), library, GifOptions(2, 1), 1, ignore))) as gif:
        assert (gif.size, gif.convert("RGBA").getbbox()) == ((1, 1), None)


@pytest.mark.parametrize(("agents", "seconds", "scale"), [(201, 1, 1), (1, 301, 1), (1, 1, 500)])
def test_too_much_is_refused(library, agents, seconds, scale):
    with pytest.raises(AssetError, match="limit"):
        record_gif(office(room()), library, GifOptions(agents, seconds), scale, ignore)
