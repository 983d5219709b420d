# The toolkit on a small project of each kind. These need more compilers and time than `make test`.

RUST_CRATE := ct_check/rust/Cargo.toml
RUST_ADAPTER := ct_check/ct_check/build/kinds/rust/adapt.rs

.PHONY: test-projects lint-projects
test-projects: venv-dev
	@scripts/setup check sweep firmware projects
	@$(call require_cargo,78,the Rust projects)
	@-! command -v rustup >/dev/null || rustup --quiet target add riscv32imac-unknown-none-elf
	@$(MAKE) -s lint-projects
	$(BIN)/pytest -q -n $(CORES) --dist loadfile tests/projects/test_*.py

lint-projects:
	@mkdir -p build/lint-rust
	rustfmt --check --edition 2021 ct_check/rust/src/lib.rs $(RUST_ADAPTER)
	$(CARGO) clippy --quiet --manifest-path $(RUST_CRATE) --target-dir build/lint-rust \
	    --all-features --all-targets -- -D warnings
	$(CARGO) test --quiet --manifest-path $(RUST_CRATE) --target-dir build/lint-rust --all-features
	clippy-driver --edition 2021 --crate-type lib --emit metadata --out-dir build/lint-rust \
	    -D warnings $(RUST_ADAPTER)
