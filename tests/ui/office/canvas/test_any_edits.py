"""Any run of edits keeps the layers in step, saves, reloads equal and undoes to the start."""

from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF

from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.office.edits import areas, pets
from asset_manager.office.edits.grid import anchored_frame
from ui.office import selection_edits

TILES = st.tuples(st.integers(-3, 13), st.integers(-3, 10))
DRAGS = st.lists(TILES, min_size=1, max_size=3)
KEYS = "R Shift+R T Del Left Up Right Down Ctrl+D Ctrl+A Ctrl+C Ctrl+X Ctrl+V Ctrl+Z Ctrl+Y Esc Return"
EDITS = st.one_of(
    st.tuples(st.just("paint"), st.sampled_from("BLUGOEI"), st.sampled_from("12345"), DRAGS),
    st.tuples(
        st.just("arrange"),
        st.sampled_from("VMWDS"),
        DRAGS,
        st.lists(st.sampled_from([*KEYS.split(), "Shift+H"]), max_size=4),
        DRAGS,
    ),
    st.tuples(st.just("place"), st.sampled_from(["DESK_FRONT", "PC_FRONT_OFF", "CLOCK", "SOFA_SIDE"]), TILES),
    st.tuples(st.just("resize"), st.integers(1, 20), st.integers(1, 20), st.tuples(*[st.integers(0, 2)] * 2)),
    st.tuples(st.sampled_from(["trim", "pet", "area"])),
)


def perform(tab, kind, *details):
    state, workspace = tab.state, tab.window.workspace
    tab.canvas.look_at(QPointF(80, 64), 1)
    if kind == "paint":
        tab.keys(*details[:2])
        tab.drag(*details[2])
    elif kind == "arrange":
        tab.keys(details[0])
        tab.drag(*details[1])
        tab.keys(*details[2])
        tab.drag(*details[3])
    elif kind == "place":
        workspace.place_requested.emit(details[0])
        tab.drag(details[1])
    elif kind == "resize":
        selection_edits.reframe(state, "Resize", anchored_frame(tab.layout, *details))
    elif kind == "trim":
        tab.window.menus["office.trim"].trigger()
    elif kind == "pet":
        state.commit("Pet", pets.add_pet(tab.layout, 0))
    else:
        state.commit("Area", areas.delete_area(areas.add_area(tab.layout), "Area 1"))


def test_any_run_of_edits(open_tab, workspace):
    tab = open_tab(("DESK_FRONT", 2, 2), ("PC_FRONT_OFF", 3, 2), ("GONE", 6.5, 3), note={"kept": True})

    @settings(max_examples=25)
    @given(st.lists(EDITS, min_size=4, max_size=10))
    def run(edits):
        for edit in edits:
            perform(tab, *edit)
            layout = tab.layout
            for layer in (layout.tiles, layout.tile_colors, layout.carpet_tiles, layout.area_tiles):
                assert layer is None or len(layer) == layout.cols * layout.rows
            for layer in (layout.carpet_tiles, layout.area_tiles):
                assert all(layout.tiles[i] not in (0, 255) for i, cell in enumerate(layer or ()) if cell)
            assert set(layout.area_tiles or ()) <= {None, *areas.labels(layout)}
            assert len({placed.uid for placed in layout.furniture}) == len(layout.furniture)
        assert load_layout(dump_layout(tab.layout)) == tab.layout
        assert tab.layout.to_json()["note"] == {"kept": True}
        while workspace.history.to_undo:
            workspace.undo()
        assert tab.layout is tab.start

    run()
