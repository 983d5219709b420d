# `make` builds the library and needs only a C compiler. The other jobs install what they need.
.DEFAULT_GOAL := all
# No built-in rule is used, and trying them on every header takes half of a make with nothing to do.
.SUFFIXES:

PYTHON ?= python3
export PYTHON
CORES := $(shell nproc)
BIN := .venv/bin
# A job builds in a make of its own, which sees the compilers that its set-up installed.
MAKEFLAGS += --no-print-directory
# The jobs start Python hundreds of times, and each start would compile its imports again.
unexport PYTHONDONTWRITEBYTECODE

include impl/library.mk
include impl/python/python.mk
include impl/java/java.mk
-include proofs/proofs.mk
include scripts/bench/bench.mk
include scripts/corpus/corpus.mk
include scripts/firmware.mk
include scripts/lint.mk
include tests/projects/projects.mk
include scripts/bindings.mk
include scripts/bench/bindings/bench.mk

# Set-up

INSTALL_EDITABLE = $(BIN)/pip install --quiet --use-pep517 $(PIP_FLAGS) --editable

.PHONY: venv venv-dev setup-bench aarch64 valgrind-aarch64
# venv-dev installs the package again, so where both are wanted, nothing may use it before that.
venv: .venv/installed $(filter venv-dev,$(MAKECMDGOALS))
venv-dev: .venv/installed-dev

# It names the extras that were installed with it, so that a new machine runs pip once.
.venv/installed: pyproject.toml
	@scripts/setup check
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL_EDITABLE) '.$(EXTRAS)'
	@echo '$(EXTRAS)' >$@

.venv/installed-dev: EXTRAS := [dev]
# Compiling every module takes half of pip's time. The tests import a small part of them.
.venv/installed-dev: PIP_FLAGS := --no-compile
.venv/installed-dev: .venv/installed
	grep -qF '$(EXTRAS)' $< || $(INSTALL_EDITABLE) '.$(EXTRAS)'
	@touch $@

setup-bench:
	@scripts/setup check peers bench

aarch64:
	@scripts/setup cross
	@$(MAKE) -s CC=aarch64-linux-gnu-gcc BUILD=build/aarch64

valgrind-aarch64: venv
	@scripts/setup cross
	@$(BIN)/ct-check doctor --arch aarch64 --fetch >/dev/null

# Checking the library

SUITE := $(BIN)/ct-check run --suite ct25519
ifeq ($(shell uname -m),x86_64)
EVERY_BACKEND := build/libct25519.so build/aarch64/libct25519.so --arch x86_64,aarch64
endif
SWEEP_CC ?= gcc,clang-14,clang-16,clang-19
SWEEP_LEVELS ?= O0,O1,O2,O3,Os,Oz

.PHONY: checkable check check-all check-backends check-sweep publish
checkable: venv
	@scripts/setup check
	@$(MAKE) -s -j$(CORES) python-library

check: checkable
	$(SUITE) --out build/report

check-all: check-backends check-firmware check-sweep

check-backends: checkable aarch64 valgrind-aarch64
	$(SUITE) $(EVERY_BACKEND) --target '*' --without trace,timing --residue \
	    --out build/report-backends

check-sweep: checkable
	@scripts/setup sweep
	$(SUITE) '{out}/libct25519.so' --build-command 'make -s CC={cc} CFLAGS={cflags} BUILD={out}' \
	    --sweep-cc $(SWEEP_CC) --sweep-levels $(SWEEP_LEVELS) --without trace,timing --residue \
	    --out build/report-sweep

publish: checkable aarch64 valgrind-aarch64 prove
	$(SUITE) $(EVERY_BACKEND) --target '*' --residue --proofs build/proofs.json \
	    --out reports/published

# Tests

.PHONY: test test-long test-setup test-prerequisites actionlint check-install clean
PYTEST = $(BIN)/pytest -q -n $(CORES) --dist worksteal

IN_PARALLEL = $(MAKE) -s -j$(CORES) --output-sync

# The library comes first, as installing the package would build it in a make of its own.
# pip and the test builds each use one core, so the C is linted beside them.
test: test-setup
	+@$(IN_PARALLEL) lint-warnings
	+@$(IN_PARALLEL) python-library
	+@$(IN_PARALLEL) venv-dev actionlint lint-library
	+@$(IN_PARALLEL) test-prerequisites lint
	$(PYTEST) -m 'not long'

test-long: test-setup
	+@$(IN_PARALLEL) all python-library
	+@$(IN_PARALLEL) venv-dev test-prerequisites
	$(PYTEST) -m long

test-setup:
	@scripts/setup check cross firmware sweep peers test

test-prerequisites: $(TEST_PREREQUISITES) actionlint all python-library aarch64 valgrind-aarch64

actionlint:
	@scripts/install-actionlint

PYTHONS ?= $(PYTHON)
check-install: venv-dev
	$(BIN)/python scripts/check_wheels.py
	scripts/check-install $(PYTHONS)

clean:
	rm -rf build impl/python/ct25519/*.so
