PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
KERNELS := $(wildcard src/wordsage/engine/*.py src/wordsage/engine/*/*.py)

.PHONY: install run test test-slow lint

install: .venv/compiled

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

.venv/compiled: .venv/installed $(KERNELS)
	$(BIN)/wordsage compile
	touch $@

run: install
	@$(BIN)/wordsage

test: install
	$(BIN)/pytest -n 2

test-slow: install
	$(BIN)/pytest -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
