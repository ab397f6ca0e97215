"""What the fields of the item form do to the selection."""

from PySide6.QtWidgets import QWidget

from asset_manager.item_edits import items, properties
from asset_manager.item_edits.transaction import Change, Context, NodeRef
from asset_manager.pixels.masks import drawn_pixels
from asset_manager.png import as_shown
from ui.item.applying import Edit, edit_items, step_label
from ui.state.refs import ItemRef
from ui.state.workspace import Workspace
from ui.widgets.text import counted

_STEPPED = ("width", "height", "footprint_w", "footprint_h", "background_tiles")
"""A run of steps of one of these is one undo step."""


class FormEdits:
    """The edits that the item form's fields make to the selection."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self._parent, self._workspace = parent, workspace

    def item_key(self, key: str, title: str, value: object) -> None:
        """Changes the item around whatever is selected."""

        def edit(context: Context, places: list[NodeRef]) -> Change:
            roots = [NodeRef(place.folder) for place in places]
            return properties.set_keys(context, roots, **{key: value})._replace(places=places)

        self._edit(f"Change {title}", edit, key, whole=True)

    def sprite_key(self, key: str, title: str, value: object) -> None:
        self._edit(f"Change {title}", lambda c, places: properties.set_keys(c, places, **{key: value}), key)
        if key in ("width", "height") and (
            hidden := sum(map(_hidden_pixels, self._workspace.selected(ItemRef)))
        ):
            self._workspace.refuse(
                f"This size crops {counted(hidden, 'drawn pixel')} away in Pixel Agents. "
                "The picture itself is kept whole."
            )

    def role(self, key: str, title: str, value: str | int | None) -> None:
        self._edit(f"Change {title}", lambda c, places: properties.set_role(c, places[0], key, value))

    def frame(self, number: int) -> None:
        self.role("frame", "frame", number - 1)

    def group_type(self, kind: str) -> None:
        self._edit("Change type", lambda c, places: properties.set_group_type(c, places[0], kind))

    def scheme(self, scheme: str) -> None:
        from ui.item.actions import set_scheme

        set_scheme(self._parent, self._workspace, self._workspace.selected(ItemRef), scheme)

    def sprite_id(self, text: str) -> None:
        self._edit("Change id", lambda c, places: items.rename_sprite(c, places[0], text.strip()))

    def name(self, text: str) -> None:
        def edit(context: Context, places: list[NodeRef]) -> Change:
            item = context.pack.items[places[0].folder]
            follows = items.id_may_follow(context, item)
            item_id = items.id_for_name(context.library, item, text) if follows else item.id
            return _renamed(context, places, text, item_id)

        self._edit("Change name", edit, whole=True)

    def item_id(self, text: str) -> None:
        def edit(context: Context, places: list[NodeRef]) -> Change:
            return _renamed(context, places, context.pack.items[places[0].folder].name, text.strip())

        self._edit("Change id", edit, whole=True)

    def _edit(self, label: str, edit: Edit, key: str = "", *, whole: bool = False) -> None:
        if refs := self._workspace.selected(ItemRef):
            named = list(dict.fromkeys(ref.root for ref in refs)) if whole else refs
            merge = (self, key) if key in _STEPPED else None
            edit_items(
                self._parent, self._workspace, f"{label} of {step_label(named)}", refs, edit, merge=merge
            )


def _renamed(context: Context, places: list[NodeRef], name: str, item_id: str) -> Change:
    """What was selected within the item stays selected."""
    change = items.rename(context, places[0].folder, name, item_id)
    return change._replace(places=[NodeRef(change.places[0].folder, place.path) for place in places])


def _hidden_pixels(ref: ItemRef) -> int:
    """Those that lie beyond the declared size."""
    pairs = ((ref.item.art(sprite), ref.item.picture(sprite)) for sprite in ref.item.sprites_under(ref.path))
    return sum(
        drawn_pixels(as_shown(art.image)) - drawn_pixels(shown) for art, shown in pairs if art and shown
    )
