import pytest


@pytest.fixture
def refusals(workspace):
    said = []
    workspace.refused.connect(said.append)
    return said
