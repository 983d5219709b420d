//! Lets the tests count the calls that reach the C library.

fn main() {
    for name in [
        "x25519_public",
        "x25519",
        "ed25519_sign",
        "ed25519_verify_as",
    ] {
        println!("cargo::rustc-link-arg-tests=-Wl,--wrap=ct25519_{name}");
    }
}
