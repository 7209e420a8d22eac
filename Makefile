PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := .venv/node_modules/.bin
NODE_TOOLS := @biomejs/biome@2.6.11 @mdn/browser-compat-data@8.1.9 jsdom@26.1.0 typescript@7.1.2

.PHONY: run test test-scripts lint bench

# Options go in ARGS: make run ARGS="--port 8600"
run: .venv/.installed
	@$(BIN)/maxent-lab $(ARGS)

test: .venv/.installed-dev test-scripts
	$(BIN)/python -m pytest -n 3 --dist loadfile $(ARGS)

test-scripts: .venv/.installed-node
	NODE_PATH=.venv/node_modules node --test tests/scripts/*.test.js

lint: .venv/.installed-dev .venv/.installed-node
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings
	node scripts/check-types.js $(NODE_BIN)/tsc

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

.venv/.installed-node: Makefile | $(BIN)/pip
	npm install --silent --no-save --prefix .venv $(NODE_TOOLS)
	@touch $@
