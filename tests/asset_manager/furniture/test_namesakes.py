"""What is offered first in place of a type that no open pack has."""

import pytest

from asset_manager.furniture.namesakes import namesakes


@pytest.mark.parametrize(
    ("missing", "first"),
    [
        ("GAMING_CHAIR", "EXTRA_GAMING_CHAIR"),
        ("DART_BOARD", "EXTRA_DARTBOARD"),
        ("BRASS_DESK_LAMP", "EXTRA_DESK_LAMP"),
        ("red-sofa_SIDE:left", "SOFA"),
        ("OLD_PC_FRONT_OFF", "PC"),
        ("ULTRAWIDE_MONITOR", "PC"),
    ],
)
def test_the_likeliest_item_comes_first(with_extras, missing, first):
    assert namesakes(with_extras.catalog, missing)[0] == first


@pytest.mark.parametrize("missing", ["ASSET_NEW_110", "ASSET_27_A", "KIMONO_FRONT", "椅子", "_", ""])
def test_a_name_that_says_nothing_known_gets_no_guess(with_extras, missing):
    assert namesakes(with_extras.catalog, missing) == []
