"""File > Export for an office: a still PNG, or a GIF of it playing."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from asset_manager import limits
from asset_manager.office.gif_export import DEFAULT_SECONDS, MOST_SECONDS, GifOptions, record_gif
from asset_manager.office.render import placed_still, render_still
from asset_manager.office.seats import in_filling_order
from asset_manager.png import encode_png, enlarged
from asset_manager.storage.atomic import write_atomically
from ui.state.area_ties import area_folders
from ui.state.documents import OfficeDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import FormDialog, choose_destination, run
from ui.widgets.fields import ChoiceField, NumberField, form_layout
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import label

_FORMATS = {"png": "PNG picture", "gif": "Animated GIF"}
_NOTES = {
    "png": "Agents take the desks of all teams first. Pets and areas are not drawn.",
    "gif": "Agents and pets play from the start. Another seed gives another play.",
}
_MOST_SCALE = 16


class ExportDialog(FormDialog):
    """Asks how to export an office's picture, starting from the last choices."""

    def __init__(self, parent: QWidget, workspace: Workspace, size: tuple[int, int], agents: int) -> None:
        super().__init__(parent, "Export office", "Export…")
        self._size, self._settings = size, workspace.settings
        self.format = ChoiceField("Format", ((text, ending) for ending, text in _FORMATS.items()))
        self.format.show_value("gif" if self._settings.value.export_format == "gif" else "png")
        self.scale = NumberField("Scale", 1, _MOST_SCALE, suffix="×")
        self.agents = NumberField("Agents", 0, limits.AGENTS)
        self.seconds = NumberField("Length", 1, MOST_SECONDS, suffix=" s")
        self.seed = NumberField("Seed", 0, 999_999)
        self.agents.setValue(agents)
        self.scale.setValue(self._settings.value.export_scale)
        self.seconds.setValue(self._settings.value.export_seconds or DEFAULT_SECONDS)
        self._outcome, self._note = label(), label(wrap=True, muted=True)
        self._note.setMinimumHeight(2 * self._note.fontMetrics().lineSpacing())
        self._form = form_layout()
        for row in (self.format, self.scale, self.agents, self.seconds, self.seed):
            self._form.addRow(row.accessibleName(), row)
        self._form.addRow("Size", self._outcome)
        self._form.addRow(self._note)
        self.body.addLayout(self._form)
        self.setMinimumWidth(340)
        self.format.edited.connect(self._refresh)
        self.scale.edited.connect(self._refresh)
        self._refresh()

    @property
    def ending(self) -> str:
        return str(self.format.value)

    def remember(self) -> None:
        self._settings.update(
            export_format=self.ending, export_scale=self.scale.value(), export_seconds=self.seconds.value()
        )

    def _refresh(self) -> None:
        for field in (self.seconds, self.seed):
            field.setEnabled(self.ending == "gif")
            self._form.labelForField(field).setEnabled(self.ending == "gif")
        width, height = (side * self.scale.value() for side in self._size)
        fits = width * height <= limits.IMAGE_PIXELS
        self._outcome.setText(f"{width:,} × {height:,} pixels")
        self._note.setText(
            _NOTES[self.ending]
            if fits
            else f"That is more than the limit of {limits.IMAGE_PIXELS:,} pixels. Choose a smaller scale."
        )
        self.accept_button.setEnabled(fits)


def export_office(parent: QWidget, workspace: Workspace, document: OfficeDocument, agents: int) -> None:
    """Asks how and where, then writes the file. `agents` is the number that is offered first."""
    layout, library = document.value, workspace.library
    with workspace.refusing():
        empty = render_still(layout, library)
        if empty.getbbox() is None:
            workspace.refuse("This office is empty, so there is nothing to export. Paint some floor first.")
            return
        dialog = ExportDialog(parent, workspace, empty.size, agents)
        if not run(dialog):
            return
        dialog.remember()
        ending, scale = dialog.ending, dialog.scale.value()
        take = GifOptions(
            dialog.agents.value(), dialog.seconds.value(), dialog.seed.value(), area_folders(document)
        )
        name = f"{Path(document.title).stem}.{ending}"
        path = choose_destination(parent, "Export office", name, f"{_FORMATS[ending]} (*.{ending})")
        if path is None:
            return
        if path.suffix.lower() != f".{ending}":
            workspace.refuse(f"Nothing was exported: the name of the {ending.upper()} must end in .{ending}.")
            return

        def encode(progress: Progress) -> bytes:
            if ending == "gif":
                return record_gif(layout, library, take, scale, progress)
            seats = in_filling_order(layout, library.catalog)[: take.agents]
            picture = enlarged(placed_still(layout, library, seats)[0], scale)
            progress(1, 2)
            data = encode_png(picture)
            progress(2, 2)
            return data

        if data := run_task(parent, f"Exporting {path.name}", encode):
            write_atomically(path, data)
            workspace.say(f"Exported {path}")
        else:
            workspace.say("The export was cancelled. Nothing was written.")
