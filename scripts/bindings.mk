# Packages, tests and checks of the Rust, Java, Python and CMake bindings. The Python binding's own
# tests are quick, and part of `make test`.

# One folder and one set of profiles for every project, so that each dependency is built once.
CARGO_SETTINGS = CARGO_TARGET_DIR="$(CURDIR)/build/cargo" CARGO_PROFILE_DEV_DEBUG=0 CARGO_INCREMENTAL=0 \
    CARGO_PROFILE_RELEASE_DEBUG=limited
RUN_CARGO = $(CARGO_SETTINGS) $(CARGO)
WORKSPACE := --manifest-path impl/rust/Cargo.toml
CRATES := ct25519-sys ct25519
PACKAGED := build/crates/config.toml

.PHONY: crates test-bindings lint-bindings test-rust test-java test-packages check-bindings
test-bindings: venv-dev
	@$(call require_cargo,90,the crates and their packages)
	@scripts/setup check java bindings
	@$(MAKE) -s -j$(CORES) python-library java-library
	@$(MAKE) -s lint-bindings test-rust test-java test-packages check-bindings

crates: $(PACKAGED)

# The archives are build/cargo/package/*.crate. This file points cargo at their unpacked contents.
$(PACKAGED): $(shell find impl/rust impl/src impl/include -type f ! -name Cargo.lock ! -path '*/target/*')
	@$(call require_cargo,90,the packages of the crates)
	$(RUN_CARGO) package --quiet $(WORKSPACE) $(CRATES:%=--package %) --no-verify --allow-dirty
	rm -rf $(@D) && mkdir -p $(@D)
	for crate in $(CRATES); do tar -xmzf build/cargo/package/$$crate-$(LIB_VERSION).crate -C $(@D) || exit; done
	{ echo '[patch.crates-io]'; for crate in $(CRATES); do \
	    echo "$$crate.path = 'crates/$$crate-$(LIB_VERSION)'"; done; } >$@

# With DOCS_RS set, the C is not compiled. Maven runs javac with -Xlint:all -Werror.
lint-bindings:
	$(RUN_CARGO) fmt --all --check $(WORKSPACE)
	rustfmt --check --edition 2024 tests/impl/gate/crate.rs scripts/bench/bindings/bench.rs
	for features in '' pkcs8; do DOCS_RS=1 $(RUN_CARGO) clippy --quiet $(WORKSPACE) --package ct25519 \
	    --no-default-features --features "$$features" -- -D warnings || exit; done
	DOCS_RS=1 $(RUN_CARGO) clippy --quiet $(WORKSPACE) --workspace --all-targets -- -D warnings
	gcc -fsyntax-only -Werror $(JNI_C_FLAGS) $(JNI_SOURCE) $(JDK_C)
	$(CLANG_TIDY) --quiet --extra-arg=-fno-caret-diagnostics $(JNI_SOURCE) $(JDK_C) -- $(JNI_C_FLAGS)

test-rust:
	$(RUN_CARGO) test --quiet $(WORKSPACE) --workspace

test-java:
	$(RUN_MAVEN) --file impl/java/pom.xml package

test-packages: venv-dev all crates build/ct25519.jar
	$(CARGO_SETTINGS) $(BIN)/pytest -q tests/impl/empty_projects.py

# The library's four basic operations on every backend, then the binding's own code around them.
BINDINGS_CHECKERS ?= symbolic
BINDINGS_TARGETS ?=
CHECK_BINDING = $(BIN)/ct-check run --checkers $(BINDINGS_CHECKERS)
CHECK_ITS_LIBRARY = $(CHECK_BINDING) --residue --suite ct25519 \
    $(if $(BINDINGS_TARGETS),--target '$(BINDINGS_TARGETS)')
CRATE_CODE := build/cargo/release/libct25519_gate.a
JAR_CODE := build/java/unpacked/$(JNI_RESOURCE)

check-bindings: checkable crates build/ct25519.jar
	$(RUN_CARGO) build --quiet --release --config $(PACKAGED) --manifest-path tests/impl/gate/Cargo.toml
	mkdir -p build/java/unpacked && cd build/java/unpacked && "$(JDK)/bin/jar" -xf ../../ct25519.jar
	$(CHECK_ITS_LIBRARY) $(CRATE_CODE) --out build/report-crate
	$(CHECK_BINDING) --config tests/impl/gate/crate.toml $(CRATE_CODE) --out build/report-crate-rust
	$(CHECK_ITS_LIBRARY) $(JAR_CODE) --out build/report-jar
	$(CHECK_BINDING) --config tests/impl/gate/jar.toml tests/impl/gate/jar.c $(JAR_CODE) \
	    -I "$(JDK)/include" -I "$(JDK)/include/linux" --out build/report-jar-jni
