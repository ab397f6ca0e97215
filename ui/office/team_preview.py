"""The picture of an office that is yet to be made, with its teams' names on their rooms."""

from collections.abc import Container

from asset_manager.layout.model import Layout
from asset_manager.office.area_names import name_places
from asset_manager.office.render import placed_still
from asset_manager.packs.library import Library
from ui.widgets.preview_button import Preview


def team_preview(
    layout: Layout, library: Library, agents: int, teams: Container[str], caption: str
) -> Preview:
    picture, (left, top) = placed_still(layout, library, agents)
    names = [(area, x - left, y - top) for area, (x, y) in name_places(layout) if area in teams]
    return Preview(picture, caption, names)
