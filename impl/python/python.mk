# Builds the Python extension, for the stable ABI of Python 3.11 and later. Needs impl/library.mk.

PYTHON ?= python3
PYTHON_INCLUDE = $(shell "$(PYTHON)" -c 'import sysconfig; print(sysconfig.get_path("include"))')
PYTHON_SOURCES := $(wildcard impl/python/native/*.c)
PYTHON_C_FLAGS = -std=gnu11 -Wall -Wextra -Iimpl/include -isystem "$(PYTHON_INCLUDE)"

# The extension must call the very file beside it, which is the one that `--suite ct25519` checks,
# and never an installed libct25519.so.0. Linking with an empty stand-in records that file's name.
$(BUILD)/python/_native.abi3.so: $(wildcard impl/python/native/*) impl/include/ct25519.h \
    impl/python/python.mk
	@test -f "$(PYTHON_INCLUDE)/Python.h" || \
	    { echo "building ct25519 needs Python's headers: apt-get install python3-dev" >&2; exit 2; }
	@mkdir -p $(@D)
	$(CC) -shared -Wl,-soname,libct25519.so -xc /dev/null -o $(@D)/stand-in.so
	$(CC) $(PYTHON_C_FLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fno-plt -fvisibility=hidden -shared \
	    $(PYTHON_SOURCES) $(LDFLAGS) -Wl,--no-as-needed $(@D)/stand-in.so \
	    -Wl,--disable-new-dtags,-rpath,'$$ORIGIN',-z,now,-z,relro -o $@

# Links, so that an editable install always has what `make` last built.
.PHONY: python-library
python-library: build/libct25519.so build/python/_native.abi3.so
	@ln -sfn ../../../build/libct25519.so ../../../build/python/_native.abi3.so impl/python/ct25519
