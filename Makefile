PYTHON ?= python3
DIR ?= my-features
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

# Without bytecode, each of the tests' processes would compile all that it imports again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: report workbench test test-rulebook test-tooling mutate bench

report: .venv/base.installed
	$(BIN)/wingsim report

workbench: .venv/workbench.installed
	@mkdir -p "$(DIR)"
	$(BIN)/wingsim workbench "$(DIR)" $(OPTIONS)

test: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	@$(MAKE) --no-print-directory --jobs 2 test-tooling test-rulebook

test-rulebook: .venv/dev.installed
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(BIN)/wingsim format --check features
	$(BIN)/behave --define require_coverage=yes

test-tooling: .venv/dev.installed
	@# This also downloads Allure, which the parallel tests would otherwise race to do.
	$(BIN)/wingsim report tests/examples --out reports/examples
	$(BIN)/pytest --quiet --numprocesses auto --dist worksteal $(OPTIONS)

mutate: .venv/mutate.installed
	$(BIN)/python -m tools.mutate $(OPTIONS)

bench: .venv/base.installed
	$(BIN)/python -m tools.bench_games
	$(BIN)/python -m tools.bench_suite
	$(BIN)/python -m tools.bench_beehives
	$(BIN)/python -m tools.bench_workbench

.venv/base.installed: EXTRAS :=
.venv/dev.installed: EXTRAS := [dev,cluster,lsp,workbench]
# The tests import a small part of these packages, and compiling all of it would double the install.
.venv/dev.installed: PIP += --no-compile
.venv/workbench.installed: EXTRAS := [workbench,lsp]
.venv/mutate.installed: EXTRAS := [mutate]
.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/python
	$(PIP) --editable ".$(EXTRAS)"
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || \
		{ echo "wingsim needs Python 3.11 or later: install it, or name it as in 'make PYTHON=python3.12'."; exit 2; }
	$(PYTHON) -m venv .venv
