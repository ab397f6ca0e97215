import pytest

from asset_manager.api import open_library
from asset_manager.bundled import bundled


@pytest.fixture(scope="session")
def with_extras():
    return open_library(bundled("assets"), extras=True)
