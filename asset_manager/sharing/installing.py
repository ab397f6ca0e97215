"""Putting packs and an office into Pixel Agents: first what would happen, then the writing."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from asset_manager.bundled import bundled
from asset_manager.checks.layouts import check_layout
from asset_manager.checks.packs import check_pack, is_base_art
from asset_manager.checks.problem import Findings, join_names
from asset_manager.errors import AssetError
from asset_manager.furniture.item import Item
from asset_manager.layout.file import dump_layout, load_layout
from asset_manager.layout.model import Layout
from asset_manager.office.templates import needed_revision
from asset_manager.packs.library import Library
from asset_manager.packs.pack import FURNITURE, Pack
from asset_manager.sharing.config import (
    config_path,
    is_config_ignored,
    loaded_assets,
    read_config,
    register,
    registered_assets,
    repeat_notes,
)
from asset_manager.sharing.extras import all_extras, extras_used, install_extras
from asset_manager.sharing.hosts import advice
from asset_manager.sharing.installed_office import current_office, replace_office
from asset_manager.sharing.pets import with_same_animals
from asset_manager.storage.extras import extras_assets, installed_extras_assets, is_extras
from asset_manager.storage.installs import find_installs
from asset_manager.storage.reading import read_pack

BUILT_IN_NOTE = (
    "The office will look different there: you see it in the editor's built-in art, "
    "and Pixel Agents has its own floors, walls, furniture and people."
)


@dataclass(frozen=True)
class Plan:
    """The packs and office that an install would put into Pixel Agents."""

    packs: Sequence[Pack]
    office: Layout | None
    """As it will be written."""
    library: Library
    """What Pixel Agents will load afterwards."""
    extras: Sequence[Item] = ()

    def check(self, pack: Pack | None) -> Findings:
        """The problems of one of the packs, or for None of the office."""
        if pack:
            return check_pack(pack, self.library)
        return check_layout(self.office, self.library) if self.office else iter(())


def plan_install(
    library: Library,
    packs: Sequence[Pack],
    office: Layout | None,
    *,
    is_installed: bool = False,
    every_extra: bool = False,
) -> Plan:
    """`library` is what the office was made with, and holds `packs`. Writes nothing.

    An office that `is_installed` already counts its pets as Pixel Agents does. The extras that it uses
    go along, or with `every_extra` all of them.
    """
    # Named as a pack, Extras is still copied: its own folder goes when the editor does.
    others = [pack for pack in packs if pack.assets not in (extras_assets(), installed_extras_assets())]
    packs, every_extra = others, every_extra or len(others) < len(packs)
    for pack in packs:
        if pack.assets.name != "assets":
            raise AssetError(
                f"{pack.assets} has no assets folder, so Pixel Agents would load nothing from it."
            )
        if is_base_art(pack) and pack.assets.parent.name in ("dist", "public"):
            raise AssetError(f"{pack.assets} is the base art of Pixel Agents, not a pack.")
    try:
        registered = registered_assets(read_config())
    except AssetError:
        # An office alone needs no config.
        if packs:
            raise
        registered = []
    chosen = {pack.assets: pack for pack in packs}
    listed = [assets.resolve() for assets in registered]
    order = [*listed, *(assets for assets in chosen if assets not in listed)]
    after = Library(library.base, [chosen.get(assets) or read_pack(assets) for assets in order])
    extras = all_extras() if every_extra else extras_used(office, _without_extras(after)) if office else []
    if extras:
        # Raises now, before anything is written, if the config cannot take the folder.
        read_config()
        installed = read_pack(installed_extras_assets()).with_items(*extras)
        after = Library(after.base, [installed, *_without_extras(after).packs])
    if office:
        office = office.with_(layout_revision=max(office.layout_revision or 0, _lasting_revision(library)))
        if not is_installed:
            office = with_same_animals(office, library, after)
    return Plan(packs, office, after, extras)


def has_built_in_base(library: Library) -> bool:
    return library.base.assets == bundled("assets").resolve()


def needs_install(office: Layout, library: Library) -> bool:
    """Whether the office takes furniture or pets from a pack that Pixel Agents does not load."""
    loaded = {assets.resolve() for assets in loaded_assets()}
    sources = (library.catalog.source(name) for name in {placed.type for placed in office.furniture})
    items = {source[0] for source in sources if source}
    pets = {pet.pet_type for pet in office.pets or ()}
    pet_packs = {sheet.pack for number, sheet in enumerate(library.pets) if number in pets}
    copies = installed_extras_assets()
    for pack in (pack for pack in library.packs if pack.assets not in loaded):
        used = [item.folder for item in items if pack.items.get(item.folder) is item]
        if is_extras(pack) and copies in loaded:
            used = [folder for folder in used if not (copies / FURNITURE / folder).is_dir()]
        if used or pack in pet_packs:
            return True
    return False


def _without_extras(library: Library) -> Library:
    return Library(library.base, [pack for pack in library.packs if pack.assets != installed_extras_assets()])


def _lasting_revision(library: Library) -> int:
    """High enough for every installed copy, and for whichever wrote the present office."""
    installed = (Library(read_pack(install.assets)) for install in find_installs())
    revisions = [needed_revision(each) for each in (library, *installed)]
    with contextlib.suppress(AssetError):
        revisions.append(load_layout(current_office() or b"").layout_revision or 0)
    return max(revisions)


@dataclass(frozen=True)
class Outcome:
    """What an install did."""

    added: Sequence[Path]
    known: Sequence[Path]
    has_office: bool
    kept: Path | None
    extras: int = 0
    """How many went along."""
    packs_changed: bool = False
    notes: Sequence[str] = ()
    """What else the user should know."""
    ties_changed: bool = False

    def sentences(self) -> list[str]:
        """What was done, and last what the user must do to see it."""
        said = []
        if self.added:
            said.append(f"Added {join_names(root.name for root in self.added)} to Pixel Agents.")
        if self.known:
            said.append(f"Pixel Agents already lists {join_names(root.name for root in self.known)}.")
        if self.extras:
            count = f"{self.extras} extra" + "s" * (self.extras > 1)
            said.append(f"Copied {count} to {installed_extras_assets().parent}.")
        if self.has_office:
            said.append(
                "The office is in place." + " A copy of the one it replaces is kept." * bool(self.kept)
            )
        step = advice(
            office_changed=self.has_office, packs_changed=self.packs_changed, ties_changed=self.ties_changed
        )
        return [*said, *self.notes, step.text]


def install(plan: Plan, roots: Sequence[Path], *, office_is_written: bool = False) -> Outcome:
    """`roots` are where the saved packs lie. They go first, since the office needs them."""
    before, was_ignored = loaded_assets(), is_config_ignored()
    extras_changed = bool(plan.extras) and install_extras(plan.extras)
    if plan.library.packs:
        register(roots)
    kept = replace_office(dump_layout(plan.office)) if plan.office and not office_is_written else None
    known = [root for root in roots if root.resolve() / "assets" in before]
    added = [root.resolve() for root in roots if root not in known]
    notes = repeat_notes(after := loaded_assets())
    if was_ignored and not is_config_ignored():
        notes.append(f"Removed a byte-order mark, for which Pixel Agents ignored all of {config_path()}.")
    if plan.office and has_built_in_base(plan.library):
        notes.append(BUILT_IN_NOTE)
    has_office, packs_changed = plan.office is not None, extras_changed or after != before
    return Outcome(added, known, has_office, kept, len(plan.extras), packs_changed, notes)
