"""Use in Pixel Agents, and its way back."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from asset_manager.errors import AssetError, cause_of
from asset_manager.layout.file import dump_layout
from asset_manager.office.edits.areas import labels
from asset_manager.sharing.area_mappings import read_area_folders
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.installed_office import back_up_current_office
from asset_manager.sharing.installing import Outcome, Plan, install, plan_install
from ui.problems.locations import go_to, title_of
from ui.problems.monitor import Row
from ui.sharing.after_save import without_advice
from ui.sharing.dialogs import InstallDialog
from ui.state.area_ties import ties_of
from ui.state.documents import AnyDocument, OfficeDocument, PackDocument
from ui.state.workspace import Workspace
from ui.widgets.dialogs import ask, run, tell
from ui.widgets.tasks import Progress, run_task
from ui.widgets.text import counted

_GO_THERE, _ANYWAY = "Go to the first", "Use anyway"
_SHOWN_ERRORS, _DETAILED_ERRORS = 3, 200


def use_in_pixel_agents(parent: QWidget, workspace: Workspace) -> None:
    packs, office = [pack for pack in workspace.packs if pack.value.items or pack.value.files], None
    every_extra = False
    if workspace.offices:
        if not run(dialog := InstallDialog(parent, workspace, packs)):
            return
        packs, office, every_extra = dialog.packs, dialog.office, dialog.every_extra
    elif not packs:
        raise AssetError("There is nothing to use yet. Open or make a pack or an office first.")
    try:
        plan = _checked_plan(parent, workspace, packs, office, every_extra)
        outcome = plan and workspace.save(packs) and _install(workspace, plan, packs, office)
    except (AssetError, OSError) as error:
        tell(parent, f"It could not be put into Pixel Agents.\n\n{cause_of(error)}", failure=True)
        return
    if outcome:
        tell(parent, "\n\n".join(outcome.sentences()))


def _checked_plan(
    parent: QWidget,
    workspace: Workspace,
    packs: list[PackDocument],
    office: OfficeDocument | None,
    every_extra: bool,
) -> Plan | None:
    """None if the user would rather not go on."""
    library, values, layout = (
        workspace.library,
        [pack.value for pack in packs],
        office.value if office else None,
    )
    is_installed = office is not None and is_installed_office(office.path)
    documents: list[AnyDocument] = [*packs, *filter(None, [office])]

    def check(progress: Progress) -> tuple[Plan, list[Row]]:
        plan = plan_install(library, values, layout, is_installed=is_installed, every_extra=every_extra)
        errors = []
        for document, pack in zip(documents, [*values, None], strict=False):
            for done, problem in enumerate(plan.check(pack)):
                progress(done, len(pack.items) if pack else 0)
                if problem and problem.is_error:
                    errors.append(Row(document, problem))
        return plan, errors

    if not (checked := run_task(parent, "Checking", check)):
        return None
    plan, errors = checked
    if not errors:
        return plan
    lines = [
        f"{title_of(row)}: {row.problem.cause} {row.problem.remedy}" for row in errors[:_DETAILED_ERRORS]
    ]
    start = f"Pixel Agents would skip or garble something: {counted(len(errors), 'error')}."
    text = "\n\n".join([start, *lines[:_SHOWN_ERRORS]])
    choice = ask(
        parent, text, [_GO_THERE, _ANYWAY], details="\n\n".join(lines) if lines[_SHOWN_ERRORS:] else ""
    )
    if choice == _GO_THERE:
        go_to(workspace, errors[0])
    return plan if choice == _ANYWAY else None


def _install(
    workspace: Workspace, plan: Plan, packs: list[PackDocument], office: OfficeDocument | None
) -> Outcome | None:
    kept, is_written, ties_before = None, False, _stored_ties()
    if office and plan.office and is_installed_office(office.path):
        # Installing it is saving it, which also asks before overwriting what Pixel Agents wrote meanwhile.
        if dump_layout(plan.office).rstrip() != (office.disk_bytes or b"").rstrip():
            kept = back_up_current_office()
            if plan.office is not office.value or not office.modified:
                workspace.edit("Prepare for Pixel Agents", {office: plan.office.model_copy()})
        with without_advice(workspace):
            if not workspace.save([office]):
                return None
        is_written = is_installed_office(office.path)
    outcome = install(plan, [pack.value.root for pack in packs], office_is_written=is_written)
    if office and not is_written:
        try:
            ties_of(office).carry(office.value, on_disk=labels(office.saved) if office.path else ())
        except (AssetError, OSError) as error:
            note = f"Project folders did not follow the renamed areas: {cause_of(error)}"
            outcome = replace(outcome, notes=[*outcome.notes, note])
    return replace(outcome, kept=outcome.kept or kept, ties_changed=_stored_ties() != ties_before)


def _stored_ties() -> dict[str, list[str]] | None:
    try:
        return read_area_folders()
    except AssetError:
        return None
