# The programs that tests/impl runs. They are static, so that qemu-user needs no other files.

.PHONY: library-test-programs library-test-builds
library-test-programs: $(addprefix $(BUILD)/tests/impl/,driver stack_probe stack_needs)

ifneq ($(LIB_HAS_SYSTEM),)
TEST_SYSTEM := tests/impl/system/hosted.c
TEST_CC = $(CC) -pthread
$(BUILD)/tests/impl/driver: WRAPPED := getrandom
else
TEST_SYSTEM := $(addprefix tests/impl/system/,bare.c memory.c start.S)
# clang has no linker or helper routines of its own here, so its builds name a gcc in TEST_GCC.
TEST_GCC ?= $(CC) $(CFLAGS)
TEST_CC = $(TEST_GCC) -ffreestanding -nostdlib -Wl,--gc-sections,--no-warn-rwx-segments,-z,noexecstack
TEST_LIBRARIES := -lgcc
endif

$(BUILD)/tests/impl/stack_probe: WRAPPED := ct25519_scrub
$(BUILD)/tests/impl/%: tests/impl/%.c $(TEST_SYSTEM) tests/impl/system/system.h $(BUILD)/libct25519.a
	@mkdir -p $(@D)
	$(TEST_CC) -O1 $(LIB_SOURCE_FLAGS) $(filter-out %.h,$^) $(TEST_LIBRARIES) -static \
	    $(WRAPPED:%=-Wl,--wrap=%) -o $@

.PHONY: library-test-caller
library-test-caller: $(BUILD)/tests/impl/caller
$(BUILD)/tests/impl/caller: tests/impl/field/caller.c $(BUILD)/libct25519.a
	@mkdir -p $(@D)
	$(CC) -static $< -Wl,--whole-archive $(BUILD)/libct25519.a -Wl,--no-whole-archive -o $@

TEST_PREREQUISITES += library-test-builds
library-test-builds: venv-dev all aarch64
	MAKEFLAGS= .venv/bin/python -m tests.impl.builds
