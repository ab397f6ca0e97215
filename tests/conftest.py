import gc
import os
import shutil
import tempfile

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if "WINDIR" in os.environ:
    # Without a screen, Qt does not find the fonts of Windows by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["WINDIR"], "Fonts"))
# Qt and fontconfig read these once, before any fixture runs.
_SESSION_HOME = tempfile.TemporaryDirectory(prefix="asset-manager-tests-", ignore_cleanup_errors=True)
for _name in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"):
    os.environ[_name] = _SESSION_HOME.name

import pytest  # noqa: E402
from hypothesis import HealthCheck, settings  # noqa: E402

from asset_manager.api import open_library  # noqa: E402
from asset_manager.bundled import bundled  # noqa: E402
from ui.shell.garbage import collect_if_due  # noqa: E402

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_runtest_logfinish():
    # A window turns automatic collection off, and few tests let its event loop rest.
    if not gc.isenabled():
        collect_if_due()


def pytest_unconfigure():
    _SESSION_HOME.cleanup()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """An empty home folder, which also holds the editor's own files."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    monkeypatch.setenv("ASSET_MANAGER_HOME", str(folder / "asset-manager"))
    monkeypatch.delenv("NPM_CONFIG_PREFIX", raising=False)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    return folder


@pytest.fixture(scope="session")
def with_extras():
    return open_library(bundled("assets"), extras=True)


@pytest.fixture(scope="session")
def library():
    """The built-in art, which has the stock ids, sizes and flags."""
    return open_library(bundled("assets"))
