"""Commands for getting around: undo, finding, zoom, tabs, panels and help."""

from functools import partial

from asset_manager import __version__
from ui.shell.commands.parts import WindowParts
from ui.state.refs import FileRef, ItemRef, OfficeRef, Ref
from ui.widgets.commands import Command, in_submenu
from ui.widgets.dialogs import APP_NAME, run, tell
from ui.widgets.theme import THEMES, apply_theme

_ZOOMS = (
    ("in", "Zoom &in", "Ctrl++; Ctrl+=", 1),
    ("out", "Zoom &out", "Ctrl+-", -1),
    ("fit", "Zoom to &fit", "Ctrl+0", 0),
)
_ABOUT = """An editor for the furniture, offices and characters of Pixel Agents.
MIT licence. The built-in art is generated."""


class NavigationCommands:
    """The commands for undo, search, zoom, tabs, panels and help."""

    def __init__(self, parts: WindowParts) -> None:
        self._parts, self._window, self._workspace = parts, parts.window, parts.workspace

    def rows(self) -> list[Command]:
        workspace, docks, history = self._workspace, self._parts.docks, self._workspace.history
        step = partial(Command, group="Edit/undo", toolbar=True)
        on_row = partial(Command, group="Library/open", local=True)
        return [
            step("undo", "&Undo", workspace.undo, "Ctrl+Z", "undo", enabled=lambda: history.to_undo),
            step(
                "redo",
                "&Redo",
                workspace.redo,
                "Ctrl+Shift+Z; Ctrl+Y",
                "redo",
                enabled=lambda: history.to_redo,
            ),
            Command("search", "&Search the Library", self._search, "Ctrl+F", "search", "Edit/find"),
            Command("find", "&Find a command or an item…", self._find, "Ctrl+Shift+P", group="Edit/find"),
            on_row("open-row", "&Open in its editor", self._open_row, enabled=self._has_editor),
            on_row("place-row", "&Place in the office", self._place, "Ctrl+Return", enabled=self._can_place),
            *(self._zoom_row(*zoom) for zoom in _ZOOMS),
            Command("next-tab", "&Next tab", partial(self._switch_tab, 1), "Ctrl+Tab", group="View/tabs"),
            Command(
                "last-tab",
                "&Previous tab",
                partial(self._switch_tab, -1),
                "Ctrl+Shift+Tab",
                group="View/tabs",
            ),
            *in_submenu(
                "Pane&ls",
                *(self._dock_row(title, number) for number, title in enumerate(docks.by_title, 1)),
                Command("reset-docks", "&Reset panels", docks.reset, group="View/arrangement"),
            ),
            *in_submenu("&Colours", *map(self._theme_row, THEMES)),
            Command("manual", "&Manual", self._manual, "F1", group="Help/help"),
            Command("shortcuts", "&Keyboard shortcuts", self._shortcuts, "Shift+F1", group="Help/help"),
            Command("about", f"&About {APP_NAME}", self._about, group="Help/help"),
        ]

    def _zoom_row(self, name: str, text: str, keys: str, steps: int) -> Command:
        def zoom() -> None:
            if (view := self._parts.tabs.view) and steps:
                view.zoom_by(steps)
            elif view:
                view.fit()

        return Command(
            f"zoom-{name}", text, zoom, keys, group="View/zoom", enabled=lambda: self._parts.tabs.view
        )

    def _dock_row(self, title: str, number: int) -> Command:
        docks = self._parts.docks
        is_shown = partial(docks.is_shown, title)

        def toggle() -> None:
            docks.toggle(title)
            if not is_shown() and (editor := self._parts.tabs.editor):
                editor.take_focus()

        return Command(
            f"dock-{title.lower()}",
            f"{title} panel",
            toggle,
            f"Alt+{number}",
            group="View/docks",
            checked=is_shown,
        )

    def _theme_row(self, name: str) -> Command:
        settings = self._workspace.settings

        def choose() -> None:
            settings.update(theme=name)
            apply_theme(name)

        def is_chosen() -> bool:
            return settings.value.theme == name

        return Command(
            f"theme-{name}", f"{name.title()} colours", choose, group="View/theme", checked=is_chosen
        )

    def _has_editor(self) -> bool:
        return any(isinstance(ref, ItemRef | FileRef) for ref in self._workspace.selection[:1])

    def _open_row(self) -> None:
        self._workspace.show(self._workspace.selection[0])

    def _can_place(self) -> bool:
        return bool(self._workspace.offices) and len(self._workspace.selected(ItemRef)) == 1

    def _place(self) -> None:
        workspace = self._workspace
        workspace.show(
            workspace.front if isinstance(workspace.front, OfficeRef) else OfficeRef(workspace.offices[-1])
        )
        self._parts.library.place_selected()

    def _search(self) -> None:
        self._parts.docks.show("Library")
        self._parts.library.search.setFocus()
        self._parts.library.search.selectAll()

    def _find(self) -> None:
        from ui.shell.command_palette import CommandPalette

        finder = CommandPalette(self._window, self._workspace, self._parts.actions(), self._go_to)
        if run(finder) and finder.chosen:
            finder.chosen()

    def _go_to(self, ref: Ref) -> None:
        self._parts.docks.show("Library")
        self._parts.library.reveal(ref)
        self._parts.library.place_selected()

    def _switch_tab(self, step: int) -> None:
        if (tabs := self._parts.tabs).count():
            tabs.setCurrentIndex((tabs.currentIndex() + step) % tabs.count())

    def _manual(self) -> None:
        from ui.shell.manual import ManualDialog

        manual = self._window.findChild(ManualDialog) or ManualDialog(self._window)
        manual.show()
        manual.activateWindow()

    def _shortcuts(self) -> None:
        from ui.shell.command_palette import ShortcutList

        run(ShortcutList(self._window, self._parts.actions()))

    def _about(self) -> None:
        tell(self._window, f"{APP_NAME} {__version__}\n\n{_ABOUT}")
