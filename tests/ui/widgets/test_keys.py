import pytest

from ui.widgets import keys


def names(text):
    return [sequence.toString() for sequence in keys.shortcuts(text)]


@pytest.mark.parametrize(
    ("given", "on_pc", "on_mac"),
    [
        ("Ctrl+D", ["Ctrl+D"], ["Ctrl+D"]),
        ("Ctrl++; Ctrl+=", ["Ctrl++", "Ctrl+="], ["Ctrl++", "Ctrl+="]),
        ("Del", ["Del", "Backspace"], ["Backspace", "Del"]),
        ("Del; Backspace", ["Del", "Backspace"], ["Backspace", "Del"]),
        ("Ctrl+H", ["Ctrl+H"], ["Ctrl+Alt+F"]),
        ("Ctrl+Tab", ["Ctrl+Tab"], ["Meta+Tab"]),
        ("Alt+4", ["Alt+4"], ["Ctrl+4"]),
    ],
)
def test_shortcuts_are_each_systems_own(monkeypatch, given, on_pc, on_mac):
    for is_mac, expected in ((False, on_pc), (True, on_mac)):
        monkeypatch.setattr(keys, "IS_MAC", is_mac)
        assert names(given) == expected


def test_hints_name_the_keys_that_work(monkeypatch):
    hint = "Alt picks, Shift+click adds. Alternatively, Ctrl+Enter, Ctrl+H or Ctrl+Tab (Alt+4)."
    monkeypatch.setattr(keys, "IS_MAC", False)
    assert keys.native_keys(hint) == hint
    monkeypatch.setattr(keys, "IS_MAC", True)
    assert keys.native_keys(hint) == (
        "Option picks, Shift+click adds. Alternatively, Cmd+Return, Cmd+Option+F or Control+Tab (Cmd+4)."
    )
