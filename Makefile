PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
TOOLS := --requirement requirements-dev.txt --editable .
# With no bytecode kept, every worker and every server would compile itself again.
PYTEST := env -u PYTHONDONTWRITEBYTECODE $(BIN)/pytest --numprocesses 3 --dist worksteal
PAGE := src/shutbox/static/build.json
EDITED := $(shell find web/* -name node_modules -prune -o -newer $(PAGE) ! -name api.d.ts -print 2>/dev/null)
export PATH := $(PATH):$(CURDIR)/$(BIN)

.PHONY: run watch page test quick check format bench screenshots lock browser edited

run: page  ## Serve the game. Pass flags as ARGS="--port 9000".
	@$(BIN)/shutbox serve $(ARGS)

watch: page  ## Build the page after each edit, with source maps. Start it before make run.
	@trap 'node web/build.js' INT HUP TERM; node web/build.js --watch

page: .venv/.game $(PAGE)

test: .venv/.tools  ## Run every check and every test.
	@# What only the tests need installs during the checks. The newest Python's test says if it is missing.
	@# Collecting the tests meanwhile compiles them and their libraries once, for all the workers.
	@# Two runs of micromamba share one index, which either may be renewing, so they go one after the other.
	@scripts/ensure browser & browser=$$!; \
		scripts/ensure postgres pgbouncer nginx caddy firefox webkit font & debian=$$!; \
		{ scripts/ensure newest-python; scripts/ensure geckodriver oldest-sqlite; } & conda=$$!; \
		$(MAKE) --no-print-directory check && node --test tests/page/*.test.js; checked=$$?; \
		[ $$checked != 0 ] || $(PYTEST) --collect-only >/dev/null; \
		wait $$browser || checked=1; wait $$debian && wait $$conda; installed=$$?; wait; \
		[ $$installed = 0 ] || echo "A program that some tests need is missing: see the line with *** above." >&2; \
		[ $$checked = 0 ] && { [ $$installed = 0 ] || [ -z "$$CI" ]; }
	$(PYTEST) $(ARGS)

quick: check  ## Run the checks, and the tests that need no browser or other server.
	node --test tests/page/*.test.js
	$(PYTEST) --ignore tests/browser --ignore tests/hosting -k "not (postgres or newest_python or oldest_sqlite)" $(ARGS)

check: .venv/.tools node_modules/.installed $(PAGE) web/api.d.ts  ## Lint and type-check.
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx --no -- biome ci --error-on-warnings --colors=off
	npx --no -- tsc
	npx --no -- tsc --project tsconfig.build.json

format: .venv/.tools node_modules/.installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	npx --no -- biome check --write

bench: browser
	@for name in $(basename $(notdir $(wildcard benchmarks/[a-z]*.py))); do \
		$(BIN)/python -m benchmarks.$$name || exit; done

screenshots: browser  ## Every screen and state, at four sizes, into screenshots/.
	$(BIN)/python -m tests.browser.gallery screenshots

lock: .venv/.tools  ## Pin the newest versions.
	$(BIN)/uv pip compile --quiet --upgrade --universal --python-version 3.11 --no-header --no-annotate \
		--extra gym --extra postgres --group dev pyproject.toml --output-file requirements-dev.txt

browser: .venv/.tools node_modules/.installed $(PAGE)
	@scripts/ensure browser

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Shutbox needs Python 3.11 or newer. Try: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.game: pyproject.toml web/package-lock.json | .venv/pyvenv.cfg
	@echo "Installing Shutbox into .venv and building its page..."
	@$(PIP) install --editable .
	@touch $@

.venv/.tools: pyproject.toml requirements-dev.txt web/package-lock.json | .venv/pyvenv.cfg
	@# uv takes a tenth of the time, but only pip knows of a mirror in pip's own settings.
	$(PIP) install --constraint requirements-dev.txt uv
	$(BIN)/uv pip install --quiet --python .venv --reinstall-package shutbox $(TOOLS) || $(PIP) install $(TOOLS)
	@touch .venv/.game $@

# With no recent Node on the PATH, installing again brings one for the build.
$(PAGE): $(if $(EDITED),edited) | .venv/.game
	@if [ -d web/node_modules ] && node --version 2>/dev/null | grep -q '^v[2-9][0-9]'; \
		then node web/build.js; else $(PIP) install --editable .; fi

web/api.d.ts: $(shell find src -name '*.py') | node_modules/.installed $(PAGE)
	$(BIN)/python -m tests.page.api_types

node_modules/.installed: package-lock.json | .venv/.tools
	@scripts/ensure node
	npm ci --silent
	@touch $@
