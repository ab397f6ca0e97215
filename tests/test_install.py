import subprocess
import sys
import tomllib

from asset_manager.bundled import bundled

ROOT = bundled("assets").parent


def test_an_old_python_gets_a_plain_message():
    script = "import runpy, sys; sys.version_info = (3, 9, 0); runpy.run_module('ui')"
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("Asset Manager needs Python 3.11 or newer")


def test_the_floors_that_are_tested_are_those_that_an_install_accepts():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    accepted = {line.partition(",")[0].replace(">=", "==") for line in project["dependencies"]}
    tested = (ROOT / "requirements-floors.txt").read_text(encoding="utf-8").splitlines()
    assert accepted == {line for line in tested if "==" in line}
