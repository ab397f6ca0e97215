"""What the user is told about the result of furnishing or removing a room, or adding desks."""

from collections import Counter
from collections.abc import Collection

from asset_manager.checks.problem import join_names
from asset_manager.furniture.catalog import Catalog
from asset_manager.layout.model import Layout, Tile
from asset_manager.office.edits.areas import labels
from asset_manager.office.edits.doors import front_doors
from asset_manager.office.edits.grid import ground_region
from asset_manager.office.edits.joining import is_apart
from asset_manager.office.edits.rooms import Rooms, wall_tiles
from asset_manager.office.reachability import unreachable
from asset_manager.office.seats import (
    Seat,
    area_of,
    computer_seats,
    count_by_area,
    count_lost_computer_seats,
    find_seats,
    lost_desks_by_area,
    new_computer_seats,
)
from ui.widgets.text import counted


def desks_note(
    before: Layout, after: Layout, catalog: Catalog, growth: Tile, new_rooms: int, *, for_room: bool
) -> str:
    """`growth` is in columns and rows."""
    (cols, rows), first_new = growth, len(before.furniture)
    notes, seats = [], _new(computer_seats(after, catalog), first_new)
    if cols or rows or new_rooms:
        more = (
            counted(cols, "column") if cols else counted(rows, "row") if rows else counted(new_rooms, "room")
        )
        is_larger = new_rooms or (after.cols - before.cols, after.rows - before.rows) == growth
        notes.append(f"The {'office' if is_larger else 'room'} grows by {more}.")
    elif moves_tables(before, after, catalog):
        notes.append("The tables there move over.")
    if (others := _grown_rooms(before, after) - 1 if cols or rows else 0) > 0:
        filling = _added_elsewhere(after, catalog, first_new, seats)
        filled = f", and fills the space with {counted(filling, 'item')}" if filling else ""
        notes.append(f"That stretches {counted(others, 'other room')}{filled}.")
    if before.areas and not for_room:
        if teams := count_by_area(after, seats):
            outside = len(seats) - teams.total()
            shares = join_names([*(f"{n} in {team}" for team, n in teams.items()), f"{outside} in no area"])
            notes.append(f"That puts {shares}." if outside else f"The new seats are in {join_names(teams)}.")
        else:
            notes.append("The new seats belong to no team.")
    return " ".join([*notes, shut_in_note(after, catalog, first_new)]).strip()


def desks_made_note(layout: Layout, catalog: Catalog, tiles: Collection[Tile]) -> str:
    seats = [seat for seat in computer_seats(layout, catalog) if (int(seat.col), int(seat.row)) in tiles]
    teams, desks = count_by_area(layout, seats), counted(len(seats), "desk")
    shares = f": {join_names(f'{n} in {team}' for team, n in teams.items())}" if len(teams) > 1 else ""
    return f"That makes {desks} here{shares}."


def desks_left_note(before: Layout, after: Layout, catalog: Catalog, tiles: Collection[Tile] | None) -> str:
    """On the selected tiles, or else in each area that has lost some."""
    seats = computer_seats(after, catalog)
    if tiles is not None:
        return f"That leaves {sum((int(seat.col), int(seat.row)) in tiles for seat in seats)} here."
    was, now = count_by_area(before, computer_seats(before, catalog)), count_by_area(after, seats)
    left = [f"{now[area]} in {area}" for area in was - now] or [f"{len(seats)} in the office"]
    return f"That leaves {join_names(left)}."


def cleared_desks_note(before: Layout, after: Layout, catalog: Catalog) -> str:
    """Names what stood on the desks that were removed, apart from their computers."""
    was, now = (Counter((placed.uid, placed.type) for placed in each.furniture) for each in (before, after))
    gone = filter(None, (catalog.get(kind) for _, kind in was - now))
    names = dict.fromkeys(e.name for e in gone if not (e.is_desk or e.is_chair or e.is_computer))
    return f"It takes {join_names(names)} along." if names else ""


def moves_tables(before: Layout, after: Layout, catalog: Catalog) -> bool:
    was = {(seat.uid, seat.col, seat.row) for seat in find_seats(before, catalog)}
    uids = {uid for uid, _, _ in was}
    return any(s.uid in uids and (s.uid, s.col, s.row) not in was for s in find_seats(after, catalog))


def shut_in_note(layout: Layout, catalog: Catalog, first_new: int) -> str:
    shut_in = any(seat.chair >= first_new for seat in unreachable(layout, catalog).seats)
    return "No way leads to the new seats yet. Press D to open a door." if shut_in else ""


def kept_area_note(layout: Layout, catalog: Catalog, first_new: int) -> str:
    """A room that loses its desks keeps its area, so its team would go on to work from the sofas."""
    areas = count_by_area(layout, _new(find_seats(layout, catalog), first_new))
    return f"New seats lie in {join_names(areas)}, whose agents will sit here." if areas else ""


def kept_walls_note(before: Layout, after: Layout) -> str:
    walls = wall_tiles(before)
    is_kept = walls and all(before.tint(*tile) == after.tint(*tile) for tile in walls)
    return "The walls change only when you restyle the whole office." if is_kept else ""


def lost_desks_note(before: Layout, after: Layout, catalog: Catalog) -> str:
    lost = count_lost_computer_seats(before, after, catalog)
    return f"This leaves {counted(lost, 'seat')} fewer at a PC." if lost else ""


def team_losses_note(before: Layout, after: Layout, catalog: Catalog) -> str:
    lost = lost_desks_by_area(before, after, catalog)
    shares = [f"{team} {counted(desks, 'desk')}" for team, desks in lost.items()]
    return f"This costs {join_names(shares)}." if shares else ""


def covered_note(*, floor: int = 0, walls: int = 0) -> str:
    amounts = (floor, "floor"), (walls, "wall")
    covered = [f"{counted(tiles, 'tile')} of {ground}" for tiles, ground in amounts if tiles]
    return f"It replaces {' and '.join(covered)}." if covered else ""


def new_workplace_note(before: Layout, after: Layout, catalog: Catalog) -> str:
    seats = new_computer_seats(before, after, catalog)
    names = dict.fromkeys(catalog.name_of(after.furniture[seat.chair].type) for seat in seats)
    return f"Agents will work on {join_names(names)}, as electronics now stand before it." if names else ""


def lost_areas_note(lost: Collection[str]) -> str:
    return f"No room is left for {join_names(lost)}." if lost else ""


def team_note(before: Layout, after: Layout, catalog: Catalog, team: str, new_rooms: int) -> str:
    desks = count_by_area(after, computer_seats(after, catalog))[team]
    if old := taken_over(before, after, catalog, team):
        more = f", and gets {desks - old} more" if desks > old else ""
        notes = [f"{team} takes over {counted(old, 'desk')} of no team{more}."]
    else:
        reused = "the floor of a lounge" if count_taken_out(before, after) else "a vacant floor"
        place = counted(new_rooms, "new room") if new_rooms else reused
        notes = [f"{team} gets {place} with {counted(desks, 'desk')}."]
    if gone := [label for label in labels(before) if label not in labels(after)]:
        notes.append(f"It takes the place of {join_names(gone)}.")
    if added := [label for label in labels(after) if label not in (*labels(before), team)]:
        notes.append(f"The rooms without desks become the area {added[0]}, so that desks fill first.")
    return " ".join(notes)


def taken_over(before: Layout, after: Layout, catalog: Catalog, team: str) -> int:
    """How many of a new team's desks were there before."""
    kept = len(before.furniture) - count_taken_out(before, after)
    return count_by_area(after, (seat for seat in computer_seats(after, catalog) if seat.chair < kept))[team]


def count_taken_out(before: Layout, after: Layout) -> int:
    """Other people's files may repeat a uid."""
    was, now = (Counter(placed.uid for placed in each.furniture) for each in (before, after))
    return (was - now).total()


def lost_entrance_note(before: Layout, after: Layout, loss: str = "The front door goes with it.") -> str:
    is_lost = front_doors(before) and not front_doors(after)
    return f"{loss} Press D to open another." if is_lost else ""


def teamless_note(layout: Layout, catalog: Catalog, added: Collection[int]) -> str:
    """In an office of teams, Pixel Agents fills such desks before those of a team that has no folder."""
    seats = computer_seats(layout, catalog)
    areas = [area_of(layout, seat) for seat in seats if seat.chair in added]
    if all(areas) or not count_by_area(layout, seats):
        return ""
    return "Some of its desks belong to no team." if any(areas) else "Its desks belong to no team."


def merge_note(before: Layout, after: Layout) -> str:
    """For the removal of a room."""
    return "Merge would keep the way open." if is_apart(before, after) else ""


def gap_note(before: Layout, after: Layout) -> str:
    """For the removal of a room."""
    has_gap = ground_region(before) == ground_region(after) and not is_apart(before, after)
    return "It leaves a gap." if has_gap else ""


def _new(seats: list[Seat], first_new: int) -> list[Seat]:
    return [seat for seat in seats if seat.chair >= first_new]


def _grown_rooms(before: Layout, after: Layout) -> int:
    """Stretching keeps the rooms in their order."""
    pairs = zip(Rooms(before).rooms, Rooms(after).rooms, strict=False)
    return sum(len(now.tiles) > len(was.tiles) for was, now in pairs)


def _added_elsewhere(layout: Layout, catalog: Catalog, first_new: int, new_desks: list[Seat]) -> int:
    """How many new pieces are in rooms that have no new desk."""
    chairs = {seat.chair for seat in new_desks}
    by_room = ([i for i in room.furniture(layout, catalog) if i >= first_new] for room in Rooms(layout).rooms)
    return sum(len(new) for new in by_room if chairs.isdisjoint(new))
