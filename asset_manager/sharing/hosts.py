"""The running hosts of Pixel Agents, and what their user must do to see a change. No host is contacted."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from asset_manager.blobs import read_bytes
from asset_manager.errors import AssetError
from asset_manager.jsontext import parse_json
from asset_manager.sharing.config import config_path, loaded_assets

_CLOCK_SLACK_SECONDS = 5
_LOADED_FOLDERS = ("furniture", "characters", "pets")


class Host(NamedTuple):
    """A running editor extension or stand-alone server."""

    is_standalone: bool
    started: float
    """Seconds since the epoch."""


class Advice(NamedTuple):
    """What to tell the user after a change."""

    text: str
    is_urgent: bool
    """Whether a running host misses or undoes the change unless the user acts."""


def running_hosts() -> list[Host]:
    return [host for path in config_path().with_name("servers").glob("*.json") if (host := _host_of(path))]


def advice(*, office_changed: bool, packs_changed: bool = False, ties_changed: bool = False) -> Advice:
    """A host may also lack packs that were listed or changed earlier, while it ran."""
    if not (hosts := running_hosts()):
        return Advice("Start Pixel Agents to see it. It does not seem to be running now.", False)
    last_change = max(_change_times(), default=0)
    stale = [host for host in hosts if packs_changed or host.started < last_change]
    steps = []
    if any(host.is_standalone for host in stale):
        steps.append(
            "Stop the Pixel Agents server, start it again, and reload its page. "
            "It loads packs only at its start, and a second pixel-agents just reuses the running one."
        )
    elif office_changed and any(host.is_standalone for host in hosts):
        steps.append(
            "Reload the Pixel Agents page in your browser. "
            "A page left open writes its old office over this one at its next edit."
        )
    if not all(host.is_standalone for host in (hosts if ties_changed else stale)):
        steps.append("Hide the Pixel Agents panel in your code editor, and show it again.")
    if stale:
        steps.append("Until then, an edit there can undo yours or drop the pets of your packs.")
    return Advice("\n\n".join(steps) or "Pixel Agents has it, so there is nothing more to do.", bool(steps))


def _host_of(path: Path) -> Host | None:
    """Its other keys, a token among them, are none of our business. A crashed host's file stays."""
    try:
        record = parse_json(read_bytes(path))
    except (AssetError, OSError):
        return None
    match record:
        case {"pid": int(pid), "startedAt": int(at) | float(at)} if pid > 0 and 0 < at < 2**53:
            if _runs_since(pid, at / 1000):
                return Host(record.get("servesSpa") is True, at / 1000)
    return None


def _runs_since(pid: int, moment: float) -> bool:
    """A process that began later only has the number of a host that is gone."""
    import psutil

    try:
        process = psutil.Process(pid)
        is_older = process.create_time() <= moment + _CLOCK_SLACK_SECONDS
        return is_older and process.status() != psutil.STATUS_ZOMBIE
    except (psutil.Error, OverflowError):
        return False


def _change_times() -> Iterator[float]:
    """The config does not say when a pack was listed, so any change of it counts."""
    packs = set(loaded_assets())
    paths = [str(config_path())] if packs else []
    for top in (assets / name for assets in packs for name in _LOADED_FOLDERS):
        for folder, _, names in os.walk(top):
            paths += [folder, *(os.path.join(folder, name) for name in names)]
    for path in paths:
        with contextlib.suppress(OSError):
            yield os.stat(path).st_mtime
