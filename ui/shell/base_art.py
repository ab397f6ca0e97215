"""Which base art is in use, and choosing another."""

import contextlib
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QRadioButton, QWidget

from asset_manager.bundled import bundled
from asset_manager.errors import AssetError
from asset_manager.storage.extras import EXTRAS_TITLE, extras_assets
from asset_manager.storage.installs import base_title, default_base, find_installs
from asset_manager.storage.reading import find_assets, read_pack
from ui.state.documents import PackDocument
from ui.state.settings import SettingsStore
from ui.widgets.dialogs import FormDialog, choose_folder, tell
from ui.widgets.fields import dialog_button
from ui.widgets.text import caption, label, tooltip


def locked_base(path: Path) -> PackDocument:
    assets = find_assets(path)
    document = PackDocument(read_pack(assets), name=base_title(assets))
    document.locked = True
    return document


def locked_extras() -> PackDocument:
    document = PackDocument(read_pack(extras_assets()), name=EXTRAS_TITLE)
    document.locked = True
    return document


def starting_base(settings: SettingsStore, given: Path | None, *, resuming: bool) -> PackDocument:
    """The base from the command line, the last session or the user's choice, if it is still there."""
    if given:
        return locked_base(given)
    for remembered in (resuming and settings.value.session_base, settings.value.base):
        if remembered:
            with contextlib.suppress(AssetError, OSError):
                return locked_base(Path(remembered))
    return locked_base(default_base())


def unusable_base(settings: SettingsStore, base: PackDocument) -> list[str]:
    """The base that the user chose, if the start had to do without it."""
    chosen = settings.value.base
    return [chosen] if chosen and str(base.path) not in (chosen, settings.value.session_base) else []


class BaseDialog(FormDialog):
    """Asks which base art to use."""

    def __init__(self, parent: QWidget, current: Path | None) -> None:
        """`current` is None while the choice is automatic."""
        super().__init__(parent, "Base art", "Use")
        self.setMinimumWidth(420)
        self._choices: dict[QRadioButton, Path | None] = {}
        self.body.addWidget(
            label("The base is the art that ships with Pixel Agents. Packs add to it.", wrap=True)
        )
        other = dialog_button("Another folder…")
        other.clicked.connect(self._add_folder)
        self.body.addWidget(other, alignment=Qt.AlignmentFlag.AlignLeft)
        self._offer("Automatic: the newest installed Pixel Agents, else the built-in art", None)
        for assets in (*(install.assets for install in find_installs()), bundled("assets").resolve()):
            self._offer(base_title(assets), assets)
        self._choose(current)

    @property
    def chosen(self) -> Path | None:
        return next(path for button, path in self._choices.items() if button.isChecked())

    def _offer(self, title: str, assets: Path | None) -> None:
        button = QRadioButton(caption(title))
        button.setToolTip(tooltip(str(assets or "")))
        self._choices[button] = assets
        self.body.insertWidget(self.body.count() - 1, button)

    def _choose(self, assets: Path | None) -> None:
        if assets and assets not in self._choices.values():
            self._offer(base_title(assets), assets)
        next(button for button, path in self._choices.items() if path == assets).setChecked(True)

    def _add_folder(self) -> None:
        if folder := choose_folder(self, "Choose the base art, or a Pixel Agents checkout"):
            try:
                self._choose(find_assets(folder))
            except AssetError as error:
                tell(self, str(error), failure=True)
