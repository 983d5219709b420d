//! The safe crate's secret operations under C names, for the targets of `crate.toml`.

use ct25519::ed25519::{Signer, SigningKey};
use ct25519::x25519::{PublicKey, StaticSecret, diffie_hellman_batch};

#[unsafe(no_mangle)]
extern "C" fn rust_x25519(
    public: &mut [u8; 32],
    out: &mut [u8; 32],
    secret: &[u8; 32],
    peer: &[u8; 32],
) -> bool {
    let secret = StaticSecret::from_bytes(secret);
    let shared = secret.diffie_hellman(&PublicKey::from(*peer));
    (*public, *out) = (PublicKey::from(&secret).to_bytes(), shared.to_bytes());
    shared.was_contributory()
}

#[unsafe(no_mangle)]
extern "C" fn rust_x25519_batch(
    out: &mut [[u8; 32]; 2],
    secrets: &[[u8; 32]; 2],
    peers: &[[u8; 32]; 2],
) {
    let shared = diffie_hellman_batch(&secrets.map(Into::into), &peers.map(Into::into)).unwrap();
    *out = [shared[0].to_bytes(), shared[1].to_bytes()];
}

#[unsafe(no_mangle)]
extern "C" fn rust_sign(signatures: &mut [[u8; 64]; 3], seed: &[u8; 32], message: &[u8; 64]) {
    let key = SigningKey::from_bytes(seed);
    let signed = [
        key.try_sign(message),
        key.sign_ctx(message, b"context"),
        key.sign_ph(message, b""),
    ];
    *signatures = signed.map(|signature| signature.unwrap().to_bytes());
}

#[unsafe(no_mangle)]
extern "C" fn rust_convert_and_compare(converted: &mut [u8; 32], seeds: &[[u8; 32]; 2]) -> bool {
    let [key, other] = seeds.each_ref().map(SigningKey::from_bytes);
    *converted = key.to_x25519().to_bytes();
    key == other
}
