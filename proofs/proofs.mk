# The functional proofs; see docs/proofs.md. ONLY='*_fe_mul' selects routines by name.

PROVER := PYTHONPATH=proofs .venv/bin/python -m ct25519_proofs
PROVED_LIBRARIES := build/libct25519.so
ifeq ($(shell uname -m),x86_64)
PROVED_LIBRARIES += build/aarch64/libct25519.so
PROOF_CROSS_BUILD := aarch64
endif
PROVER_ARGUMENTS = $(PROVED_LIBRARIES) $(if $(ONLY),--only '$(ONLY)')
MUTANTS ?= 240
SEED ?= 0

.PHONY: provable prove prove-hol prove-clang prove-mutants prove-kernel-mutants
provable: venv-dev $(PROOF_CROSS_BUILD)
	@$(MAKE) -s build/libct25519.so

prove: provable
	$(PROVER) prove $(PROVER_ARGUMENTS) --cache build/proof-cache \
	    $(if $(ONLY),,--out build/proofs.json)

prove-hol: provable
	@scripts/setup hol
	$(PROVER) hol $(PROVER_ARGUMENTS) --cache build/proof-cache --script build/theorems.ml

# The kernels are assembly, and so the same under every compiler.
prove-clang: venv-dev
	@scripts/setup sweep
	@$(MAKE) -s CC=clang-19 BUILD=build/clang build/clang/libct25519.so
	$(PROVER) prove build/clang/libct25519.so $(if $(ONLY),--only '$(ONLY)') --without-kernels \
	    --cache build/proof-cache

prove-mutants: provable
	$(PROVER) faults
	$(PROVER) compiled-mutants $(PROVER_ARGUMENTS) --count $(MUTANTS) --seed $(SEED)

prove-kernel-mutants: provable
	$(PROVER) mutants $(PROVER_ARGUMENTS) --count $(MUTANTS) --seed $(SEED)
