PYTHON ?= python3
BIN := .venv/bin
BIOME := .venv/node_modules/.bin/biome

.PHONY: run test lint bench

# Options go in ARGS: make run ARGS="--port 8600"
run: .venv/.installed
	@$(BIN)/maxent-lab $(ARGS)

test: .venv/.installed-dev
	$(BIN)/python -m pytest -n 2 --dist loadfile $(ARGS)

lint: .venv/.installed-dev $(BIOME)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIOME) ci --error-on-warnings

# One row: make bench ARGS="--row die"
bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks.peers $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "MaxEnt Lab needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12" >&2; \
		exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: requirements.txt pyproject.toml | $(BIN)/pip
	@echo "Installing MaxEnt Lab into .venv. The first time takes a minute or two."
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-dev: requirements-dev.txt .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-dev.txt
	@touch $@

.venv/.installed-bench: requirements-bench.txt .venv/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-bench.txt
	@touch $@

$(BIOME): | $(BIN)/pip
	npm install --silent --no-save --prefix .venv @biomejs/biome@2.6.11 @mdn/browser-compat-data@8.1.9
