"""What the proofs of whole operations do not show. The report prints these beside them."""

LIMITS = (
    "Trusted: the kernels' models and certificate checker; z3, pyvex, iced-x86, numpy and "
    "ct_symbolic's lifter; and our own engine, contracts and copies of the standards. "
    "The steps above the kernels have no certificate.",
    "Trusted: that p and ℓ are prime; that the Edwards law is a complete group law in which B has "
    "order ℓ; that RFC 7748's ladder at u = 9 gives (1 + y)/(1 − y) of kB; and the written "
    "arguments that join the checked lemmas on divsteps and square roots.",
    "Trusted: that no result depends on where the library and the stack lie.",
    "Only tested: verification's group equation, batches, prepared keys, Ed25519ctx and Ed25519ph, "
    "key generation and conversion, the public SHA-512 functions, the choice of a backend, "
    "the portable backend, and the bindings.",
)
