from contextlib import suppress

import pytest

from asset_manager.errors import AssetError
from asset_manager.generator.offices import generate_office
from asset_manager.generator.styles import styles
from asset_manager.office.edits.clearing import with_way_cleared
from asset_manager.office.edits.doors import blocked_tiles, open_door
from asset_manager.office.edits.fitting import count_faults
from asset_manager.office.edits.rooms import wall_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import computer_seats


@pytest.mark.parametrize("style", styles())
def test_what_makes_way_for_a_door_fits_and_changes_no_seat(with_extras, style):
    layout, catalog = generate_office(with_extras, 16, ["a", "b"], style), with_extras.catalog
    doors = []
    for wall in sorted(wall_tiles(layout)):
        with suppress(AssetError):
            doors.append(open_door(layout, catalog, wall))
    blocked = [(opened, gap) for opened, gap in doors if blocked_tiles(opened, catalog, gap)]
    cleared = [(with_way_cleared(opened, catalog, gap), gap) for opened, gap in blocked]
    assert any(not blocked_tiles(after, catalog, gap) for after, gap in cleared)
    for after, _ in cleared:
        assert computer_seats(after, catalog) == computer_seats(layout, catalog)
        assert not count_faults(after, catalog) and not unreachable(after, catalog).seats
