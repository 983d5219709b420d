//! Wrong input gives an error, and secrets are neither shown nor left behind.

use std::error::Error;
use std::mem::MaybeUninit;

use ct25519::WrongLength;
use ct25519::ed25519::{self, PreparedKey, Rules, Signer, SigningKey, VerifyingKey};
use ct25519::pkcs8::{DecodePrivateKey, EncodePrivateKey};
use ct25519::x25519::{self, EphemeralSecret, PublicKey, SharedSecret, StaticSecret};

use crate::seeded;

#[test]
fn wrong_lengths() {
    for found in [0, 31, 33, 64] {
        let (bytes, expected) = (
            &[9; 64][..found],
            WrongLength {
                expected: 32,
                found,
            },
        );
        assert_eq!(PublicKey::try_from(bytes), Err(expected));
        assert_eq!(StaticSecret::try_from(bytes).unwrap_err(), expected);
        assert!(VerifyingKey::try_from(bytes).is_err());
        let error = SigningKey::try_from(bytes).unwrap_err();
        assert_eq!(
            error.source().unwrap().to_string(),
            format!("the length must be 32, not {found}")
        );
    }
    let key = SigningKey::random();
    assert!(key.sign_ctx(b"", b"").is_err() && key.sign_ctx(b"", &[0; 256]).is_err());
    assert!(key.sign_ph(&[0; 64], &[0; 256]).is_err() && key.sign_ph(&[0; 64], &[0; 255]).is_ok());

    let (signatures, keys, mut valid) = ([key.sign(b"")], [key.verifying_key()], [true; 2]);
    assert!(ed25519::verify_batch(&[b""], &signatures, &[]).is_err());
    assert!(ed25519::verify_batch(&[b""], &[], &keys).is_err());
    assert!(ed25519::verify_each(Rules::Default, &[b""], &signatures, &keys, &mut valid).is_err());
    assert_eq!(valid, [false; 2]);
    assert!(x25519::diffie_hellman_batch(&[StaticSecret::random()], &[]).is_err());
    assert!(x25519::x25519_batch(&mut [], &[[1; 32]], &[[1; 32]]).is_err());
    assert!(x25519::x25519_batch(&mut [[0; 32]], &[[1; 32]], &[]).is_err());
}

#[test]
fn a_public_key_that_is_not_the_seeds() {
    let key = SigningKey::random();
    let (mut pair, mut der) = (
        key.to_keypair_bytes(),
        key.to_pkcs8_der().unwrap().to_bytes(),
    );
    pair[63] ^= 0x80;
    *der.last_mut().unwrap() ^= 0x80;
    assert!(SigningKey::from_keypair_bytes(&pair).is_err());
    assert!(SigningKey::from_pkcs8_der(&der).is_err());
}

#[test]
fn one_forgery_anywhere_in_a_batch() {
    let key = SigningKey::random();
    let (signatures, keys) = ([key.sign(b"true"); 70], [key.verifying_key(); 70]);
    for count in [0, 1, 32, 33, 70] {
        ed25519::verify_batch(
            &vec![&b"true"[..]; count],
            &signatures[..count],
            &keys[..count],
        )
        .unwrap();
    }
    for forged in [0, 31, 32, 69] {
        let (mut messages, mut valid) = ([&b"true"[..]; 70], [false; 70]);
        messages[forged] = b"false";
        assert!(ed25519::verify_batch(&messages, &signatures, &keys).is_err());
        assert!(
            ed25519::verify_each(Rules::Default, &messages, &signatures, &keys, &mut valid)
                .is_err()
        );
        assert_eq!(valid, std::array::from_fn(|i| i != forged));
    }
}

/// Counts the bytes that are not zero in a value's memory after it is dropped.
fn left_after_drop<T>(value: T) -> usize {
    let mut slot = MaybeUninit::new(value);
    // SAFETY: the slot is initialised, and the key types have no padding.
    let memory = unsafe {
        slot.assume_init_drop();
        std::slice::from_raw_parts(slot.as_ptr().cast::<u8>(), size_of::<T>())
    };
    memory.iter().filter(|&&byte| byte != 0).count()
}

#[test]
fn secrets_are_fresh_hidden_and_wiped() {
    assert_ne!(SigningKey::random(), SigningKey::random());
    let [first, second] = [(); 2].map(|()| PublicKey::from(&EphemeralSecret::random()));
    assert_ne!(first, second);

    let key = SigningKey::from_bytes(&seeded("seed", 0));
    let (secret, public) = (key.to_x25519(), key.verifying_key());
    let shared = secret.diffie_hellman(&first);
    assert_eq!(
        format!("{key:?} {secret:?} {shared:?}"),
        format!("SigningKey {{ verifying_key: {public:?}, .. }} StaticSecret(..) SharedSecret(..)")
    );
    assert_eq!(left_after_drop(key), left_after_drop(public));
    assert_eq!(left_after_drop(secret), 0);
    assert_eq!(left_after_drop(shared), 0);
    assert_eq!(left_after_drop(EphemeralSecret::random()), 0);
}

const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(SigningKey, VerifyingKey, PreparedKey)>();
    is_shareable::<(StaticSecret, EphemeralSecret, PublicKey, SharedSecret)>();
};
