# Each target sets up what it needs in .venv.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint component

run: .venv/run
	$(BIN)/algomark serve $(ARGS)

test: .venv/dev
	$(BIN)/algomark doctor
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

component: .venv/dev

# Installing builds the sandbox's component, so it is done again when the code inside that changes.
SOURCES := pyproject.toml $(wildcard grader/sandbox/guest/*.py) grader/sandbox/build.py grader/sandbox/component.py

.venv/run: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	@touch $@

.venv/dev: $(SOURCES) | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	@touch $@ .venv/run

$(BIN)/pip:
	$(PYTHON) -m venv .venv
