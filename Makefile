PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-floors lint bundle conformance bench

run: .venv/requirements.installed
	@$(BIN)/python -m ui $(ARGS)

test: .venv/requirements-dev.installed
	@$(BIN)/python -m ui.cli.qt_check
	$(BIN)/python -m pytest -q -n auto $(ARGS)

# The oldest libraries that an install accepts, in an environment of their own.
test-floors:
	$(PYTHON) -m venv build/floors
	build/floors/bin/python -m pip install --quiet --disable-pip-version-check -r requirements-floors.txt
	build/floors/bin/python -m pytest -q -n auto $(ARGS)

bundle: .venv/requirements-bundle.installed
	$(BIN)/python -m PyInstaller --noconfirm --log-level WARN packaging/asset-manager.spec
	$(BIN)/python packaging/smoke_test.py

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

conformance: .venv/requirements.installed
	$(BIN)/python ../shared/conformance/run -- $(BIN)/python -m ui
	$(BIN)/python ../shared/conformance/imports -- $(BIN)/python -m ui

bench: .venv/requirements.installed
	$(BIN)/python -m bench $(ARGS)

.venv/%.installed: %.txt requirements.txt
	@$(PYTHON) -c 'import ui'  # refuses an old Python
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@
