"""Says which system library Qt lacks, before Qt aborts over it."""

import ctypes
import os
import sys

# Library: its package on Debian or Ubuntu, Fedora and Arch.
_ALWAYS = {
    "libEGL.so.1": ("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": ("libgl1", "libglvnd-glx", "libglvnd"),
    "libglib-2.0.so.0": ("libglib2.0-0", "glib2", "glib2"),
    "libfontconfig.so.1": ("libfontconfig1", "fontconfig", "fontconfig"),
    "libdbus-1.so.3": ("libdbus-1-3", "dbus-libs", "dbus"),
    "libxkbcommon.so.0": ("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}
_FOR_X11 = {
    "libxkbcommon-x11.so.0": ("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxcb-cursor.so.0": ("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": ("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-keysyms.so.1": ("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-shape.so.0": ("libxcb-shape0", "libxcb", "libxcb"),
}
_INSTALLERS = ("sudo apt install", "sudo dnf install", "sudo pacman -S")


def startup_error(platform: str) -> str | None:
    """Why Qt cannot start. `platform` is Qt's platform plugin, or empty for the system's own."""
    if sys.platform != "linux":
        return None
    wayland = os.environ.get("WAYLAND_DISPLAY")
    uses_x11 = platform.startswith("xcb") or not (platform or wayland)
    needed = _ALWAYS | _FOR_X11 if uses_x11 else _ALWAYS
    if missing := [name for name in needed if not _loads(name)]:
        commands = (
            f"  {installer} {' '.join(dict.fromkeys(needed[name][system] for name in missing))}"
            for system, installer in enumerate(_INSTALLERS)
        )
        advice = "Install with the line for your system (Debian or Ubuntu, Fedora, Arch):"
        return "\n".join(
            [f"Qt needs system libraries that are missing: {', '.join(missing)}.", advice, *commands]
        )
    if uses_x11 and not os.environ.get("DISPLAY"):
        return "there is no screen to open the window on. The commands in --help work without one."
    return None


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


if __name__ == "__main__":
    sys.exit(startup_error("offscreen"))
