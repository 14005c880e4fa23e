PYTHON ?= python3
RUN := .venv/bin/python -m
# The browser's Python. uv finds it on this machine, or else downloads it.
BROWSER_PYTHON := 3.14
INSTALL := $(RUN) uv pip install -q -c constraints.txt
# uv compiles nothing. Many containers set this, and each process would then compile every library.
unexport PYTHONDONTWRITEBYTECODE
PINS := pyproject.toml src/bookbuild/pyproject.toml constraints.txt
# Keeps the theme's end-of-life banner from burying failures. The README gives the date.
export NO_MKDOCS_2_WARNING := 1

.PHONY: site serve test test-helpers chapter outputs papers dist successor bench pins clean

site: .venv/.site
	@$(RUN) mkdocs build -q

serve: .venv/.site
	@$(RUN) mkdocs serve --livereload

test: .venv/.site .venv/.test
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) pytest -n logical --maxprocesses 8 --dist worksteal

# The helpers again, on the version of Python that the browser has.
test-helpers: .cache/helper-tests/.ready
	.cache/helper-tests/bin/python -m pytest -n logical --maxprocesses 8 --dist worksteal \
		tests/scoreboards tests/sheets tests/claims

chapter: .venv/.site
	@$(RUN) bookbuild chapter -- "$$NAME"

outputs: .venv/.site
	@$(RUN) bookbuild outputs

# `value` takes each setting as typed, where make would expand a $ in it.
unexport SEED COPIES QUESTIONS CHAPTERS
papers: export PAPERS_SEED := $(value SEED)
papers: export PAPERS_COPIES := $(value COPIES)
papers: export PAPERS_QUESTIONS := $(value QUESTIONS)
papers: export PAPERS_CHAPTERS := $(value CHAPTERS)
papers: .venv/.site
	@$(RUN) handbook.problems

dist: .venv/.site
	@rm -rf dist
	@$(RUN) hatchling build -t wheel
	@cd src/bookbuild && ../../$(RUN) hatchling build -t wheel -d ../../dist

# The book under the successors of MkDocs and its theme, which need an environment of their own.
successor: .cache/successor/.ready
	@.cache/successor/bin/python -m properdocs build -q

# mkdocs-jupyter asks for Material, whose files MaterialX replaces.
.cache/successor/.ready: $(PINS) | .venv/.made
	@$(RUN) uv venv -q --clear --python .venv $(@D)
	@echo mkdocs-material | $(INSTALL) --python $(@D) --excludes - \
		--group successor -e . -e "src/bookbuild[labs]" pip
	@touch $@

bench: site .venv/.test .cache/peers/.ready
	$(RUN) benchmarks.weight
	$(RUN) benchmarks.build
	$(RUN) benchmarks.scoring_page
	$(RUN) benchmarks.claims
	$(RUN) benchmarks.exercises
	.cache/peers/bin/python -m benchmarks.helpers

# Moves every pin to its latest release. The peers have no build for this Python, so are not pinned.
pins: .venv/.made
	@printf "pip\nuv\n" | $(RUN) uv pip compile -q --upgrade --universal --no-annotate --no-header \
		--all-extras --group site --group test --group successor -o constraints.txt \
		pyproject.toml src/bookbuild/pyproject.toml -

# Leaves the browser's Python, which is a download and not a result.
clean:
	rm -rf site .cache/results .cache/fonts .cache/templates

# Keeps a .venv that works. One on the wrong Python, or half made, is replaced.
.venv/.made: .python-version
	@{ .venv/bin/python .ci/check_python.py && $(RUN) pip --version; } >/dev/null 2>&1 || \
		{ $(PYTHON) .ci/check_python.py && $(PYTHON) -m venv --clear .venv; }
	@$(RUN) pip install -q --disable-pip-version-check -c constraints.txt uv
	@touch $@

# One stamp for each dependency group in pyproject.toml.
.venv/.%: $(PINS) | .venv/.made
	@echo "Installing the $* tools into .venv"
	@$(INSTALL) --python .venv --group $* -e . -e "src/bookbuild[labs]" pip uv
	@touch $@

.cache/%/.ready: $(PINS) | .venv/.made
	@$(RUN) uv venv -q --clear --python $(BROWSER_PYTHON) $(@D)
	@$(INSTALL) --python $(@D) --group $* -e .
	@touch $@
