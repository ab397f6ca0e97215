"""What the editor remembers between starts."""

import contextlib
from typing import Any

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, field_validator
from pydantic_core import PydanticUseDefault

from asset_manager.errors import AssetError
from asset_manager.jsontext import dump_json, parse_json
from asset_manager.models import Flag, JsonModel, Text, Whole
from asset_manager.storage.atomic import write_atomically
from asset_manager.storage.folders import data_folder

VERSION = 1


class Settings(JsonModel):
    """The content of `settings.json`. A value of the wrong type gives way to its default."""

    version: Whole = VERSION
    theme: Text = "system"
    base: Text = ""
    recent: tuple[Any, ...] = ()

    window: Text = ""
    docks: Text = ""
    session_base: Text = ""
    packs: tuple[Any, ...] = ()
    tabs: tuple[Any, ...] = ()

    thumbnails: Flag = False
    agents: Whole = 6
    generate_with_packs: Flag = True
    export_format: Text = Field(default="png", alias="export-format")
    export_scale: Whole = Field(default=2, alias="export-scale")
    export_seconds: Whole | None = Field(default=None, alias="export-seconds")
    footprint_overlay: Flag = Field(default=True, alias="footprint_overlay")
    pixel_grid: Flag = Field(default=False, alias="pixel_grid")
    scale_figures: Flag = False
    palette: Text = "art"
    """Where the swatches come from: art, pack, base or file."""
    palette_name: Text = ""
    palette_colours: tuple[Text, ...] = ()
    """The last palette that was loaded, as hex codes, so that its file need not stay."""
    external_editor: Text = Field(default="", alias="external_editor")
    character_page: Text = Field(default="", alias="studio_page")
    character_export_scale: Whole = Field(default=4, alias="studio_export_scale")

    @field_validator("*", mode="wrap")
    @classmethod
    def _or_default(cls, value: object, validate: ValidatorFunctionWrapHandler) -> object:
        try:
            return validate(value)
        except ValidationError:
            raise PydanticUseDefault from None


class SettingsStore:
    """Holds the present settings. They are a convenience, so a bad file or a failed write stops nothing."""

    def __init__(self) -> None:
        self._path = data_folder() / "settings.json"
        self.value = Settings.of(version=VERSION)
        with contextlib.suppress(OSError, AssetError):
            stored = Settings.from_json(parse_json(self._path.read_bytes()))
            self.value = stored.with_(version=stored.version)
        self._written = self.value

    def update(self, **fields: object) -> None:
        """Written at once, so that a crash loses no choice."""
        self.value = self.value.with_(**fields)
        if self.value is not self._written:
            with contextlib.suppress(OSError):
                write_atomically(self._path, dump_json(self.value.to_json()))
                self._written = self.value
