"""asset-manager install"""

import argparse
from pathlib import Path

from asset_manager.api import open_library, read_layout
from asset_manager.checks.paths import is_layout_path
from asset_manager.checks.report import report_problems
from asset_manager.errors import AssetError
from asset_manager.sharing.config import is_installed_office
from asset_manager.sharing.installed_office import office_backups, restore_office
from asset_manager.sharing.installing import install, plan_install
from ui.cli.common import positive, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", metavar="PATH", type=Path, nargs="*", help="packs, and at most one layout")
    parser.add_argument("--force", action="store_true", help="install even if the check finds errors")
    earlier = parser.add_mutually_exclusive_group()
    earlier.add_argument(
        "--restore",
        metavar="N",
        type=positive,
        nargs="?",
        const=0,
        help="put back the office that was replaced last, or copy N",
    )
    earlier.add_argument("--list-kept", action="store_true", help="list the copies of replaced offices")
    parser.set_defaults(wrong_call=parser.error)


def run(args: argparse.Namespace) -> int:
    if archive := next(
        (path for path in args.paths if path.suffix.lower() == ".zip" and path.is_file()), None
    ):
        raise AssetError(f"{archive} is a zip; unpack it or open it in the editor, and install what it holds")
    layouts = [path for path in args.paths if is_layout_path(path) and path.exists()]
    folders = [*args.pack, *(path for path in args.paths if path not in layouts)]
    if (args.restore is not None or args.list_kept) == bool(layouts or folders or args.extras):
        args.wrong_call("give packs, a layout or --extras to install, or else --restore or --list-kept")
    if len(layouts) > 1:
        args.wrong_call("Pixel Agents has one office, so give at most one layout")
    if args.list_kept:
        for kept in office_backups():
            print(f"{kept.number}  {kept.title}  {kept.path}")
    elif args.restore is not None:
        print(*restore_office(args.restore or None), sep="\n")
    else:
        _install(args, folders, next(iter(layouts), None))
    return 0


def _install(args: argparse.Namespace, folders: list[str | Path], layout: Path | None) -> None:
    library = open_library(args.base, folders)
    if folders and not library.packs:
        raise AssetError(f"{library.base.assets} is the base art, not a pack")
    office = read_layout(layout) if layout else None
    plan = plan_install(
        library,
        library.packs,
        office,
        is_installed=is_installed_office(layout),
        every_extra=args.extras and not office,
    )
    report = [each for pack in plan.packs for each in report_problems(pack.assets, plan.check(pack))]
    report += report_problems(layout, plan.check(None)) if layout else []
    for each in report:
        say(str(each))
    if any(each.problem.is_error for each in report) and not args.force:
        raise AssetError("nothing was installed; mend the errors, or add --force")
    outcome = install(plan, [pack.root for pack in plan.packs])
    print(*outcome.sentences(), sep="\n")
    if outcome.kept:
        print(f"`asset-manager install --restore` brings back {outcome.kept}")
