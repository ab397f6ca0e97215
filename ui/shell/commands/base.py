"""Commands that change which base art is in use."""

from pathlib import Path

from asset_manager.storage.installs import default_base
from ui.shell.base_art import BaseDialog, locked_base
from ui.shell.commands.parts import WindowParts
from ui.widgets.commands import Command, in_submenu
from ui.widgets.dialogs import run


class BaseCommands:
    """The commands that change the base art."""

    def __init__(self, parts: WindowParts) -> None:
        self._parts, self._window, self._workspace = parts, parts.window, parts.workspace

    def rows(self) -> list[Command]:
        return in_submenu(
            "&Base art",
            Command("choose-base", "Choose the &base art…", self._choose, group="Library/pack"),
            Command(
                "copy-base",
                "Make an editable copy of the base…",
                self._copy,
                group="Library/pack",
                enabled=lambda: self._workspace.base.locked,
            ),
        )

    def _choose(self) -> None:
        window, workspace = self._window, self._workspace
        is_automatic = not (workspace.settings.value.base or self._parts.session.base_given)
        dialog = BaseDialog(window, None if is_automatic else workspace.base.path)
        if not run(dialog):
            return
        base = locked_base(dialog.chosen or default_base())
        if base.path != workspace.base.path:
            same_folder = [pack for pack in workspace.packs if pack.path == base.path]
            if not self._parts.saver.may_close(workspace.base, *same_folder):
                return
            for pack in same_folder:
                workspace.close(pack)
            workspace.set_base(base)
        self._remember(dialog.chosen)

    def _copy(self) -> None:
        if self._parts.saver.save(self._workspace.base, elsewhere=True):
            self._remember(self._workspace.base.path)

    def _remember(self, assets: Path | None) -> None:
        self._workspace.settings.update(base=str(assets or ""))
        self._parts.session.base_given = False
