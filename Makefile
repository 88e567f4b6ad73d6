PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e
PYTEST_FLAGS := -q -n auto --maxprocesses 4 --dist worksteal
# DATABASE=postgres runs test, bench or soak with a throwaway PostgreSQL server.
WITH_DATABASE := $(if $(filter postgres,$(DATABASE)),$(BIN)/python -m tests.postgres)
# COVERAGE=1 makes test report the lines and branches that no test reached. It is slower.
MEASURED := $(filter 1,$(COVERAGE))
# SLOW=1 adds the slow tests, such as those with real processes or long samples.
WHICH := $(if $(filter 1,$(SLOW)),,-m "not slow")
# BOTH=1, with DATABASE=postgres, runs every test of a screen on both databases, and not only the marked ones.
WHICH += $(if $(filter 1,$(BOTH)),--all-on-both)
WANTS_DEMO := $(BIN)/python -c 'from bot import config; raise SystemExit(not config.wants_demo())'
# Where this is set, as in many containers, each process of a test run would compile the bot and the tests again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test coverage lint bench soak pictures screens readme messages

run: $(VENV)/bot-installed
	@if $(WANTS_DEMO); then $(MAKE) --no-print-directory --silent $(VENV)/demo-installed; fi
	@exec $(BIN)/golf-solitaire run --or-demo

test: $(VENV)/dev-installed
ifdef MEASURED
	$(BIN)/coverage erase
	$(WITH_DATABASE) $(BIN)/coverage run -m pytest $(PYTEST_FLAGS) $(WHICH)
	$(BIN)/coverage combine --quiet
	$(BIN)/coverage report
else
	$(WITH_DATABASE) $(BIN)/pytest $(PYTEST_FLAGS) $(WHICH)
endif

coverage:
	@$(MAKE) --no-print-directory test COVERAGE=1 SLOW=1

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	$(BIN)/deptry bot renderer
	@# These may import the dev extra (DEP004), and need not import every dependency (DEP002).
	$(BIN)/deptry tests benchmarks --ignore DEP002,DEP004
	$(BIN)/mypy --strict tests/mistakes.py

bench: $(VENV)/dev-installed
	$(WITH_DATABASE) $(BIN)/python -m benchmarks $(PARTS)

soak: $(VENV)/dev-installed
	GOLF_TEST_LONG=1 $(WITH_DATABASE) $(BIN)/pytest $(PYTEST_FLAGS) --all-on-both \
		tests/coach tests/commands tests/wire/test_stateful.py
	$(WITH_DATABASE) $(BIN)/python -m benchmarks.soak $(KILLS)

pictures: $(VENV)/dev-installed
	$(BIN)/python -m tests.renderer.redraw

# LANGUAGE_TAG=de and LOOK=plain choose the language and the look, and AREAS the tours.
screens: $(VENV)/dev-installed $(VENV)/readme-installed
	$(BIN)/python -m tests.screens $(AREAS) --language $(or $(LANGUAGE_TAG),en) --look $(or $(LOOK),picture)

readme: $(VENV)/dev-installed $(VENV)/readme-installed
	$(BIN)/python docs/make_pictures.py

messages: $(VENV)/dev-installed
	$(BIN)/python -m tests.locales.extract $(NEW)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

# The bot alone, or with the extra of that name.
$(VENV)/%-installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) $(if $(filter bot,$*),.,".[$*]")
	@touch $@
