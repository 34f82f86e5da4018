PYTHON ?= python3
SCRIPTS := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
BIN := .venv/$(SCRIPTS)
KERNELS := $(wildcard $(addprefix src/wordsage/engine/,*.py */*.py */*/*.py))
LISTS := src/wordsage/words/data/original
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
NEW_ENOUGH := -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
  "wordsage needs Python 3.11 or later, and this is %d.%d. " % sys.version_info[:2] + \
  "Name a newer one, as in: make run PYTHON=python3.12")'

.PHONY: install run site test test-slow test-wheel test-certificate lint signature books totals

install: .venv/compiled

# Running needs none of the tools, and Python compiles each module when it is first imported.
# venv keeps the Python that a folder already has, so one that is too old must go first.
.venv/runnable: pyproject.toml
	@$(PYTHON) $(NEW_ENOUGH)
	@$(BIN)/python $(NEW_ENOUGH) 2>/dev/null || rm -rf .venv
	$(PYTHON) -m venv .venv
	$(PIP) --no-compile --editable .
	touch $@

.venv/installed: .venv/runnable
	$(PIP) --editable ".[dev]"
	-$(BIN)/python -m compileall -qq -j 0 .venv
	touch $@

.venv/compiled: .venv/installed $(KERNELS)
	$(BIN)/python -m compileall -q src
	$(BIN)/wordsage compile
	touch $@

run: .venv/runnable
	@PYTHONDONTWRITEBYTECODE= $(BIN)/wordsage

site: .venv/runnable
	$(PIP) --editable ".[site]"
	$(BIN)/wordsage site --out build/site

test: install
	$(BIN)/pytest -n 2

test-slow: install
	$(BIN)/pytest -m slow

test-wheel: .venv/installed
	$(BIN)/python -m venv --clear build/wheel
	$(BIN)/python -m build --outdir build/wheel
	build/wheel/$(SCRIPTS)/python -m pip install --quiet --disable-pip-version-check build/wheel/*.whl
	build/wheel/$(SCRIPTS)/python tools/try_installed.py

test-certificate: install
	mkdir -p build
	$(BIN)/wordsage prove --lexicon original --certificate build/original.cert
	$(BIN)/python -I src/wordsage/checker.py build/original.cert $(LISTS)-answers.txt $(LISTS)-guesses.txt

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

signature: install
	$(BIN)/python benchmarks/signature.py

BOOKS := src/wordsage/strategies/books
BOOK = $(BIN)/wordsage book --mode $$mode --out $(BOOKS)/$$lexicon-$$mode.json.gz --lexicon $$lexicon

books: install
	for mode in normal hard; do \
	  for lexicon in original nyt2022 nyt2023; do $(BOOK) || exit; done; \
	  $(BIN)/python tools/write_openers.py $$mode || exit; \
	done
	lexicon=course; mode=normal; $(BOOK) --effort 50
	lexicon=course; mode=hard; $(BOOK) --effort 5

# The journal lets a stopped run resume.
totals: install
	mkdir -p build
	$(BIN)/wordsage rank --all --lexicon nyt2022 --journal build/totals.journal --csv build/totals.csv
	$(BIN)/python tools/pack_totals.py build/totals.csv
	rm build/totals.journal
	for mode in normal hard; do \
	  $(BIN)/python tools/estimate_totals.py $$mode && rm build/totals-$$mode-*.txt || exit; \
	done
