/** A JCA provider of fast, constant-time X25519 and Ed25519. */
@SuppressWarnings("module") // the digits in the name are not a version
module ct25519 {
    exports ct25519;

    provides java.security.Provider with
            ct25519.Ct25519Provider;
}
