# Builds and installs the C library. Honours CC, CPPFLAGS, CFLAGS, LDFLAGS, BUILD, WERROR=1,
# CHECK_BOUNDS=1 and WORD_BITS=32.
#
# A backend is a folder impl/src/field/NAME with a backend.mk, which sets:
#   BACKENDS_ARCH += NAME      ARCH is x86_64, aarch64, any (of 64 bits) or 32_bit
#   BACKEND_FLAGS_NAME := ...  extra compiler flags (optional)
#   BACKEND_SOURCES_NAME := ...  sources from outside its folder (optional)
# Its own *.c and *.S, those sources, field/*.c, group/*.c, vartime/*.c and operations.c are compiled
# with -DCT25519_BACKEND=NAME. impl/src/dispatch.c says which CPUs get it.
# The crate ct25519-sys reads each backend.mk too, so those hold plain words and no make functions.

BUILD ?= build
CFLAGS ?= -O2
CLANG_TIDY ?= clang-tidy-19
TIDY_FILES := %.c
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include

ifneq ($(words $(BUILD) $(foreach mark,= : % ;,$(findstring $(mark),$(BUILD)))),1)
$(error BUILD must be one path without spaces or any of = : % ;, which make cannot handle)
endif

LIB_VERSION := $(shell sed -n 's/^.define CT25519_VERSION "\(.*\)"/\1/p' impl/include/ct25519.h)
LIB_SONAME := libct25519.so.0
LIB_CMAKE := cmake/ct25519
LIB_CMAKE_FILES := ct25519-config.cmake ct25519-config-version.cmake
LIB_ARCH := $(firstword $(subst -, ,$(shell $(CC) $(CFLAGS) -dumpmachine)))
LIB_MACROS := $(filter __SIZEOF_INT128__ __unix__,$(shell $(CC) $(CFLAGS) -dM -E -xc /dev/null))
LIB_HAS_SYSTEM := $(filter __unix__,$(LIB_MACROS))
WORD_BITS ?= $(if $(filter __SIZEOF_INT128__,$(LIB_MACROS)),64,32)

include $(wildcard impl/src/field/*/backend.mk)
LIB_BACKENDS := $(BACKENDS_any) $(BACKENDS_$(LIB_ARCH))
LIB_FILES := libct25519.so libct25519.a
# -fno-plt binds calls to libc at load time: the lazy binder would spill registers to the stack.
LIB_SYSTEM_FLAGS := -fPIC -fno-plt
LIB_LEFT_OUT := $(if $(filter x86_64,$(LIB_ARCH)),,tables/lanes_table.c tables/eight_table.c)
ifneq ($(WORD_BITS) $(LIB_HAS_SYSTEM),64 __unix__)
include impl/compact.mk
endif

LIB_FLAGS_x86_64 := -fcf-protection=full
LIB_FLAGS_aarch64 := -mbranch-protection=bti
LIB_SOURCE_FLAGS := -std=gnu11 -Iimpl/include -Iimpl/src $(LIB_BACKENDS:%=-DCT25519_HAVE_%) \
    $(LIB_COMPACT_FLAGS) $(if $(filter 1,$(CHECK_BOUNDS)),-DCT25519_CHECK_BOUNDS) \
    -Wall -Wextra -Wshadow -Wvla $(if $(filter 1,$(WERROR)),-Werror)
# Link-time inlining could move secrets into frames that are not wiped.
# Findings need line numbers, and Valgrind 3.19 cannot read clang's DWARF 5.
LIB_FLAGS := $(LIB_SOURCE_FLAGS) $(LIB_SYSTEM_FLAGS) -fvisibility=hidden $(LIB_FLAGS_$(LIB_ARCH)) \
    $(CPPFLAGS) $(CFLAGS) -gdwarf-4 -fno-lto
LIB_LINK_FLAGS := -shared -Wl,-soname,$(LIB_SONAME) -Wl,--version-script=impl/exports.map \
    -Wl,-z,now,-z,relro,-z,noexecstack -Wl,-Bsymbolic-functions $(CFLAGS) $(LDFLAGS)

lib_sources = $(filter-out $(LIB_LEFT_OUT:%=impl/src/%),$(wildcard $(1:%=impl/src/%)))
LIB_COMMON_SOURCES := $(filter-out impl/src/operations.c, \
    $(call lib_sources,*.[cS] tables/*.c $(LIB_COMPACT_SOURCES)))
lib_backend_sources = $(BACKEND_SOURCES_$1) \
    $(call lib_sources,field/$1/*.[cS] field/*.c group/*.c vartime/*.c operations.c)
lib_backend_flags = -DCT25519_BACKEND=$1 -Iimpl/src/field/$1 $(BACKEND_FLAGS_$1)
# For C that calls kernels, which is all but the portable backends' own kernels.
LIB_KERNELS := %.S $(addprefix impl/src/field/,portable/% portable32/field.c portable32/divstep.c)
lib_bounds_flags = $(if $(and $(filter 1,$(CHECK_BOUNDS)),$(filter-out $(LIB_KERNELS),$1)), \
    -include impl/src/bounds/all.h)

LIB_OBJECTS := $(LIB_COMMON_SOURCES:impl/src/%=$(BUILD)/obj/common/%.o)

.PHONY: all install uninstall tidy-library lib-always
all: $(LIB_FILES:%=$(BUILD)/%)

# -Werror changes no code, so builds with and without it share objects. A stamp marks each that passed.
lib_prepare = @mkdir -p $(@D) && rm -f $@.strict
lib_stamp = $(if $(filter 1,$(WERROR)),@touch $@.strict)

$(BUILD)/obj/common/%.o: impl/src/% $(BUILD)/obj/settings
	$(lib_prepare)
	$(CC) $(LIB_FLAGS) -MMD -MP -c $< -o $@
	$(lib_stamp)

define lib_backend_rules
LIB_OBJECTS += $(patsubst impl/src/%,$(BUILD)/obj/$1/%.o,$(call lib_backend_sources,$1))

$(BUILD)/obj/$1/%.o: impl/src/% $(BUILD)/obj/settings
	$$(lib_prepare)
	$$(CC) $$(LIB_FLAGS) $$(call lib_backend_flags,$1) $$(call lib_bounds_flags,$$<) -MMD -MP -c $$< -o $$@
	$$(lib_stamp)

.PHONY: tidy-backend-$1
tidy-library: tidy-backend-$1
tidy-backend-$1:
	$$(CLANG_TIDY) --quiet --extra-arg=-fno-caret-diagnostics $(filter $(TIDY_FILES),$(call lib_backend_sources,$1)) -- \
	    $$(LIB_SOURCE_FLAGS) $$(call lib_backend_flags,$1)
endef
$(foreach backend,$(LIB_BACKENDS),$(eval $(call lib_backend_rules,$(backend))))

ifeq ($(WERROR),1)
$(filter-out $(basename $(wildcard $(LIB_OBJECTS:=.strict))),$(LIB_OBJECTS)): lib-always
endif

# Rewritten only when the compiler, a flag or the list of files changes, which rebuilds everything.
LIB_SETTINGS := $(CC) $(filter-out -Werror,$(LIB_FLAGS)) $(LIB_LINK_FLAGS) \
    $(LIB_OBJECTS:$(BUILD)/%=%) $(foreach backend,$(LIB_BACKENDS),$(BACKEND_FLAGS_$(backend)))
$(BUILD)/obj/settings: export SETTINGS := $(LIB_SETTINGS)
$(BUILD)/obj/settings: lib-always
	@mkdir -p $(@D)
	@test "$$SETTINGS" = "$$(cat $@ 2>/dev/null)" || printf '%s\n' "$$SETTINGS" >$@

$(BUILD)/libct25519.so: $(LIB_OBJECTS) impl/exports.map
	$(CC) $(LIB_LINK_FLAGS) $(LIB_OBJECTS) -o $@
	ln -sf libct25519.so $(BUILD)/$(LIB_SONAME)

# Members share file names across backends, so they are appended and never replaced.
$(BUILD)/libct25519.a: $(LIB_OBJECTS)
	rm -f $@
	$(AR) qcs $@ $(LIB_OBJECTS)

install: all
	install -d "$(DESTDIR)$(INCLUDEDIR)" "$(DESTDIR)$(LIBDIR)"
	install -m 644 impl/include/ct25519.h "$(DESTDIR)$(INCLUDEDIR)"
	install -m 644 $(BUILD)/libct25519.a "$(DESTDIR)$(LIBDIR)"
ifneq ($(LIB_HAS_SYSTEM),)
	install -d "$(DESTDIR)$(LIBDIR)/pkgconfig" "$(DESTDIR)$(LIBDIR)/$(LIB_CMAKE)"
	install -m 755 $(BUILD)/libct25519.so "$(DESTDIR)$(LIBDIR)/libct25519.so.$(LIB_VERSION)"
	ln -sf libct25519.so.$(LIB_VERSION) "$(DESTDIR)$(LIBDIR)/$(LIB_SONAME)"
	ln -sf $(LIB_SONAME) "$(DESTDIR)$(LIBDIR)/libct25519.so"
	{ printf 'prefix=%s\nlibdir=%s\nincludedir=%s\nversion=%s\n' \
	    "$(PREFIX)" "$(LIBDIR)" "$(INCLUDEDIR)" $(LIB_VERSION) | sed 's/ /\\ /g'; \
	    cat impl/ct25519.pc.in; } >$(BUILD)/ct25519.pc
	install -m 644 $(BUILD)/ct25519.pc "$(DESTDIR)$(LIBDIR)/pkgconfig"
	{ printf 'set(_ct25519_version %s)\nset(_ct25519_lib_to_include "%s")\n' $(LIB_VERSION) \
	    "$$(realpath -m --relative-to="$(DESTDIR)$(LIBDIR)" "$(DESTDIR)$(INCLUDEDIR)")"; \
	    cat impl/cmake/config.cmake.in; } >$(BUILD)/ct25519-config.cmake
	sed 's/@VERSION@/$(LIB_VERSION)/' impl/cmake/version.cmake.in >$(BUILD)/ct25519-config-version.cmake
	install -m 644 $(LIB_CMAKE_FILES:%=$(BUILD)/%) "$(DESTDIR)$(LIBDIR)/$(LIB_CMAKE)"
endif

uninstall:
	rm -f "$(DESTDIR)$(INCLUDEDIR)/ct25519.h" $(foreach file,libct25519.a libct25519.so \
	    $(LIB_SONAME) libct25519.so.$(LIB_VERSION) pkgconfig/ct25519.pc \
	    $(LIB_CMAKE_FILES:%=$(LIB_CMAKE)/%),"$(DESTDIR)$(LIBDIR)/$(file)")

tidy-library:
	$(CLANG_TIDY) --quiet --extra-arg=-fno-caret-diagnostics $(filter $(TIDY_FILES),$(LIB_COMMON_SOURCES)) -- $(LIB_SOURCE_FLAGS)

-include $(LIB_OBJECTS:.o=.d)
-include tests/impl/programs.mk
