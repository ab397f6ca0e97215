import re

import pytest

from asset_manager.bundled import bundled
from ui.cli.main import COMMANDS, main

PAGE = (bundled("docs") / "command-line.md").read_text(encoding="utf-8")
FLAG = re.compile(r"(?<![\w-])--[a-z-]+")


@pytest.mark.parametrize("command", COMMANDS)
def test_the_page_of_promises_names_every_command_and_flag(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    flags = set(FLAG.findall(capsys.readouterr().out))
    assert f"| `{command} " in PAGE
    assert "--base" in flags and flags <= set(FLAG.findall(PAGE))
