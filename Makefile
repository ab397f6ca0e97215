PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint conformance bench

run: .venv/requirements.installed
	@$(BIN)/python -m ui $(ARGS)

test: .venv/requirements-dev.installed
	@$(BIN)/python -m ui.cli.qt_check
	$(BIN)/python -m pytest -q -n auto $(ARGS)

lint: .venv/requirements-dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

conformance: .venv/requirements.installed
	$(BIN)/python ../shared/conformance/run -- $(BIN)/python -m ui

bench: .venv/requirements.installed
	$(BIN)/python -m bench $(ARGS)

.venv/%.installed: %.txt requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit("Asset Manager needs Python 3.11 or newer." if sys.version_info < (3, 11) else 0)'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -r $<
	touch $@
