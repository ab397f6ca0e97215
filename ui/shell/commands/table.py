"""Every row of the window's menus."""

from itertools import chain

from ui.character import commands as character_commands
from ui.deriving import commands as deriving_commands
from ui.importing import commands as importing_commands
from ui.item import commands as item_commands
from ui.office import commands as office_commands
from ui.sharing import commands as sharing_commands
from ui.shell.commands.base import BaseCommands
from ui.shell.commands.files import FileCommands
from ui.shell.commands.navigation import NavigationCommands
from ui.shell.commands.parts import WindowParts
from ui.widgets.commands import Command

_FEATURES = (
    office_commands,
    item_commands,
    deriving_commands,
    importing_commands,
    character_commands,
    sharing_commands,
)


def window_commands(parts: WindowParts) -> list[Command]:
    office, *features = (feature.commands(parts.window, parts.workspace) for feature in _FEATURES)
    own = (kind(parts).rows() for kind in (FileCommands, NavigationCommands, BaseCommands))
    return list(chain(office, *own, *features))
