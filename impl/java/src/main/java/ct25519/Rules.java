package ct25519;

import java.security.spec.AlgorithmParameterSpec;

/**
 * Which Ed25519 signatures count as valid, for {@link java.security.Signature#setParameter}. All
 * accept every honestly made signature. Until one is set, the verdicts are those of the JDK.
 */
public enum Rules implements AlgorithmParameterSpec {
    // In the order of ct25519_rules.

    /** Cofactored (RFC 8032, FIPS 186-5). Refuses non-canonical A or R, and small-order A. */
    DEFAULT,
    /** Cofactored. Refuses only S of ℓ or more and points off the curve, as all rule sets do. */
    ZIP215,
    /** Cofactorless. Refuses non-canonical R. */
    OPENSSL,
    /** Cofactorless. Refuses non-canonical or small-order A or R. */
    LIBSODIUM
}
