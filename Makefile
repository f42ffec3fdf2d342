# Each target sets up what it needs in .venv.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
IS_NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'

.PHONY: serve site test-site example install test exhaustive lint installs benchmark peers

serve: install
	$(BIN)/skyscrapers serve

# URL is the site's public address, if it is known.
site: install node_modules
	$(BIN)/python -m skyscrapers.web.builder site --url "$(URL)"

example: install
	$(BIN)/skyscrapers solve examples/9x9.txt

install: $(VENV)/has-product

test: $(VENV)/has-tools
	$(BIN)/pytest -q --numprocesses auto --dist worksteal

test-site: $(VENV)/has-tools site
	$(BIN)/pytest -q -m site

exhaustive: $(VENV)/has-tools
	$(BIN)/pytest -q --numprocesses auto --dist worksteal -m exhaustive

lint: $(VENV)/has-tools node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

installs: $(VENV)/has-product
	$(BIN)/python .ci/check_installs.py $(PYTHONS)

benchmark: $(VENV)/has-tools
	$(BIN)/python -m benchmarks $(TOPICS)

peers:
	$(PYTHON) -m venv .venv-peers
	.venv-peers/bin/pip install --quiet puzzlekit hodoku-py dedoku

$(VENV)/has-product: pyproject.toml
	@$(PYTHON) $(IS_NEW_ENOUGH) || { echo "This needs Python 3.11 or later, but $(PYTHON) is \
	$$($(PYTHON) --version 2>&1). Name a newer one, as in: make PYTHON=python3.13" >&2; exit 1; }
# An environment keeps the Python that made it, so one from an older Python has to go.
	@test ! -f $(VENV)/pyvenv.cfg || $(BIN)/python $(IS_NEW_ENOUGH) || $(PYTHON) -m venv --clear $(VENV)
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/has-tools: $(VENV)/has-product
	$(BIN)/pip install --quiet --editable '.[test,lint]'
	touch $@

node_modules: package.json
	npm install --no-package-lock --no-audit --no-fund
	touch $@
