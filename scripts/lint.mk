# Lint, formatting and types. The library's own clang-tidy rules are in impl/library.mk.

CLANG_FORMAT ?= clang-format-19

LINT_FOLDERS := impl ct_check dudect symbolic reports proofs scripts tests docs
ALL_C = $(shell find $(LINT_FOLDERS) -name '*.[ch]' -o -name '*.cpp')
# The sample kernels' line numbers are part of their labels, and released files never change.
FORMATTED_C = $(filter-out tests/kernels/% tests/ct_check/released/%,$(ALL_C))
LEAKY_C = $(shell find $(LINT_FOLDERS) -name '*.c' \
    '(' -path '*/fixtures/*' -o -path '*/controls/*' -o -path '*/kernels/*' \
    -o -path '*/released/*' ')')
# These need a JDK, so scripts/bindings.mk lints them.
JDK_C = tests/impl/gate/jar.c scripts/bench/bindings/baseline_jni.c
TOOL_C = $(filter-out impl/% $(JDK_C) $(LEAKY_C),$(filter %.c,$(ALL_C)))
TOOL_C_FLAGS = -std=gnu11 -Wall -Wextra -Werror -Iimpl/include -iquote impl/src -iquote tests/impl \
    -Ict_check/ct_check/build/harness -Ict_check/ct_check/include \
    -I$(if $(findstring timing,$*)$(findstring packed,$*)$(findstring dudect,$*),dudect/ct_dudect/runner,ct_check/ct_check/execution)

.PHONY: lint lint-python lint-types lint-c lint-library lint-warnings
# The library is built first, as installing the package would build it in a make of its own.
lint: lint-warnings
	@$(MAKE) lint-types lint-python lint-c lint-library

lint-warnings:
	$(MAKE) WERROR=1 all
	$(MAKE) WERROR=1 aarch64

lint-library: build/lint/library.passed build/lint/extension.passed

lint-python: venv-dev
	$(BIN)/ruff check --quiet
	$(BIN)/ruff format --quiet --check
	PYTHONPATH=proofs $(BIN)/lint-imports --no-cache --no-logo

lint-types: venv-dev
	$(BIN)/mypy

lint-c:
	$(MAKE) build/lint/format.passed $(TOOL_C:%=build/lint/%.passed)

# Only then are the files looked for. A moved file keeps its time, so the folders are listed too.
ifneq ($(filter build/lint/format.passed,$(MAKECMDGOALS)),)
build/lint/format.passed: $(FORMATTED_C) $(dir $(FORMATTED_C)) .clang-format scripts/lint.mk \
    $(shell command -v $(CLANG_FORMAT))
	@mkdir -p $(@D)
	$(CLANG_FORMAT) --dry-run --Werror $(FORMATTED_C)
	@touch $@
endif

# clang-tidy is slow, so it runs again only when something that it reads is newer than its last pass.
LINT_RULES = .clang-tidy scripts/lint.mk $(shell command -v $(CLANG_TIDY))

build/lint/%.passed: % $(LINT_RULES)
	@mkdir -p $(@D)
	gcc -O2 -S -o /dev/null -MD -MP -MT $@ -MF $@.d $(TOOL_C_FLAGS) $*
	$(CLANG_TIDY) --quiet --extra-arg=-fno-caret-diagnostics $* -- $(TOOL_C_FLAGS)
	@touch $@

# The folders are listed too: removing a file changes its folder's time.
build/lint/library.passed: $(shell find impl/include impl/src) $(wildcard impl/*.mk) $(LINT_RULES)
	@mkdir -p $(@D)
	$(MAKE) tidy-library
	$(MAKE) WORD_BITS=32 tidy-library TIDY_FILES='impl/src/compact/%.c impl/src/field/portable32/%.c'
	@touch $@

build/lint/extension.passed: $(wildcard impl/python/native/*) impl/include/ct25519.h $(LINT_RULES)
	@mkdir -p $(@D)
	gcc -fsyntax-only -Werror $(PYTHON_C_FLAGS) $(PYTHON_SOURCES)
	$(CLANG_TIDY) --quiet --extra-arg=-fno-caret-diagnostics $(PYTHON_SOURCES) -- $(PYTHON_C_FLAGS)
	@touch $@

-include $(shell find build/lint -name '*.passed.d' 2>/dev/null)
