PYTHON ?= python3
BIN := .venv/bin
GRADLE := $(BIN)/python tools/gradle.py
# INSTALLER=uv is much quicker, but ignores pip's settings, such as a mirror.
INSTALLER ?= pip
pip_install := $(BIN)/pip install --quiet --disable-pip-version-check --no-compile
uv_install := $(BIN)/uv pip install --quiet --no-cache --python $(BIN)/python
WHOLE_OUTPUTS := $(if $(filter output-sync,$(.FEATURES)),--output-sync)

# Python compiles each module as it is first imported. It must keep the result, or every process pays again.
unexport PYTHONDONTWRITEBYTECODE
# As on a server. Otherwise numpy starts a thread for each processor in every process.
export OPENBLAS_NUM_THREADS := 1

.PHONY: jar demo bench kills test test-long test-python test-java test-databases lint lock clean

jar: .venv/ready
	$(GRADLE) jar

# make demo [DIR=<plugin folder>] [VEHICLE=<id>] [SERVER=spigot]
demo: export DIR :=
demo: export VEHICLE :=
demo: export SERVER := paper
demo: .venv/ready
	@echo "Building the jar..."
	@$(GRADLE) --quiet --console plain demoLauncher
	@sh build/demo.sh build/demo "$$DIR" "$$VEHICLE" "$$SERVER"

# make bench [VEHICLES=1000] [YARDSTICK=<script>]
bench: VEHICLES := 1000
bench: YARDSTICK := $(wildcard ../shared/tools/yardstick.py)
bench: .venv/ready
	@mkdir -p build/bench
	$(BIN)/vf bench --vehicles $(VEHICLES) --seconds 5 --record build/bench/frames $(YARDSTICK:%=--yardstick %)
	@$(GRADLE) --quiet --console plain bench -Pyardstick=$(YARDSTICK)

# make kills [N=<kills>] [SEED=<number>] [JOBS=<processes>]
N := 1000
SEED := 1
JOBS := 1
kills: .venv/ready
	@$(GRADLE) --quiet --console plain killsLauncher
	@seq $(SEED) $$(($(SEED) + $(JOBS) - 1)) | xargs -P $(JOBS) -n 1 sh build/kills.sh $$((($(N) + $(JOBS) - 1) / $(JOBS)))

# make test [ALSO=test-databases]
# Side by side: the Python checks use the processor time in which Gradle waits for a download or a core.
test: .venv/ready
	$(MAKE) --no-print-directory --jobs 2 $(WHOLE_OUTPUTS) test-java $(ALSO) lint test-python

# The longest stories and trials. Quicker tests in `make test` cover the same rules.
test-long: .venv/ready-for-long
	$(GRADLE) test -Plong
	$(BIN)/pytest --numprocesses auto -m long

test-python: .venv/ready
	$(BIN)/pytest --numprocesses auto --dist worksteal

# On real PostgreSQL and MariaDB servers, which it installs, starts and stops.
test-databases: .venv/ready
	$(BIN)/python tools/databases.py $(BIN)/pytest tests/storage -m network

test-java: .venv/ready
	$(GRADLE) check

lint: .venv/ready
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

# Pins what a server installs, then what a contributor does, then what the long tests add.
lock: PIN := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate
lock:
	$(PIN) pyproject.toml --excludes requirements/command-line-only.txt --output-file requirements/server.txt
	$(PIN) pyproject.toml --group dev --constraints requirements/server.txt --output-file requirements/dev.txt
	$(PIN) pyproject.toml --all-extras --group long --constraints requirements/dev.txt --output-file requirements/long.txt

clean:
	rm -rf build .gradle

.venv/ready: pyproject.toml requirements/dev.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=<path>")'
	$(PYTHON) -m venv .venv
ifeq ($(INSTALLER),uv)
	sed -n '/^uv==/,/[^\\]$$/p' requirements/dev.txt > .venv/uv.txt
	$(pip_install) --require-hashes --requirement .venv/uv.txt
endif
	$($(INSTALLER)_install) --require-hashes --requirement requirements/dev.txt
	$($(INSTALLER)_install) --no-deps --no-build-isolation --editable .
	touch $@

.venv/ready-for-long: .venv/ready requirements/long.txt
	$($(INSTALLER)_install) --require-hashes --requirement requirements/long.txt
	touch $@
