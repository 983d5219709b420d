//! X25519 key agreement (RFC 7748), shaped like `x25519-dalek`.

use core::fmt;

use ct25519_sys as sys;
use rand_core::CryptoRng;
use subtle::{Choice, ConstantTimeEq};
use zeroize::{Zeroize, ZeroizeOnDrop};

use crate::WrongLength;

/// The base point, for [`x25519`].
pub const X25519_BASEPOINT_BYTES: [u8; 32] = {
    let mut u = [0; 32];
    u[0] = 9;
    u
};

/// The bare function of RFC 7748. The result is all zero if `u` has small order.
pub fn x25519(k: [u8; 32], u: [u8; 32]) -> [u8; 32] {
    StaticSecret::from(k)
        .diffie_hellman(&PublicKey(u))
        .to_bytes()
}

/// [`x25519`] for each `k[i]` and `u[i]`, faster. Fails unless the slices are equally long.
pub fn x25519_batch(
    results: &mut [[u8; 32]],
    k: &[[u8; 32]],
    u: &[[u8; 32]],
) -> Result<(), WrongLength> {
    WrongLength::check(k.len(), u.len())?;
    WrongLength::check(k.len(), results.len())?;
    let results = results.as_mut_ptr().cast();
    // SAFETY: each slice holds `k.len()` values of 32 bytes.
    unsafe { sys::ct25519_x25519_batch(results, k.as_ptr().cast(), u.as_ptr().cast(), k.len()) };
    Ok(())
}

/// [`StaticSecret::diffie_hellman`] for each secret and the peer beside it, faster. Fails unless
/// the slices are equally long.
#[cfg(feature = "alloc")]
pub fn diffie_hellman_batch(
    secrets: &[StaticSecret],
    peers: &[PublicKey],
) -> Result<alloc::vec::Vec<SharedSecret>, WrongLength> {
    WrongLength::check(secrets.len(), peers.len())?;
    let mut shared: alloc::vec::Vec<_> = peers
        .iter()
        .map(|_| SharedSecret(Secret([0; 32])))
        .collect();
    let (k, u) = (secrets.as_ptr().cast(), peers.as_ptr().cast());
    // SAFETY: the three are equally long, and their items are transparent over 32 bytes.
    unsafe { sys::ct25519_x25519_batch(shared.as_mut_ptr().cast(), k, u, peers.len()) };
    Ok(shared)
}

/// Bytes that are wiped on drop, and that `Debug` does not show.
#[derive(Clone)]
#[repr(transparent)]
struct Secret([u8; 32]);

impl Drop for Secret {
    fn drop(&mut self) {
        self.0.zeroize();
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

/// A public key: any 32 bytes. Keys compare by their bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct PublicKey([u8; 32]);

impl PublicKey {
    /// Takes the bytes of a key.
    pub const fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(*bytes)
    }

    /// Copies out the bytes of the key.
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.0
    }

    /// Views the bytes of the key.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.0
    }
}

impl From<[u8; 32]> for PublicKey {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl TryFrom<&[u8]> for PublicKey {
    type Error = WrongLength;

    fn try_from(bytes: &[u8]) -> Result<Self, WrongLength> {
        crate::as_array(bytes).map(Self::from_bytes)
    }
}

impl From<&StaticSecret> for PublicKey {
    fn from(secret: &StaticSecret) -> Self {
        let mut public = Self([0; 32]);
        // SAFETY: the references have the sizes that the function declares.
        unsafe { sys::ct25519_x25519_public(&mut public.0, secret.as_bytes()) };
        public
    }
}

impl From<&EphemeralSecret> for PublicKey {
    fn from(secret: &EphemeralSecret) -> Self {
        Self::from(&secret.0)
    }
}

impl AsRef<[u8]> for PublicKey {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::debug_public(f, "PublicKey", &self.0)
    }
}

/// A secret key that can be stored and used many times. It is wiped on drop.
#[derive(Clone, Debug)]
#[repr(transparent)]
pub struct StaticSecret(Secret);

impl StaticSecret {
    /// Makes a key from the operating system's randomness.
    ///
    /// # Panics
    /// If the system gives none.
    pub fn random() -> Self {
        let mut secret = Self::from([0; 32]);
        crate::fill_from_system(&mut secret.0.0);
        secret
    }

    /// Makes a key from `rng`.
    pub fn random_from_rng<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        let mut secret = Self::from([0; 32]);
        rng.fill_bytes(&mut secret.0.0);
        secret
    }

    /// Takes any 32 bytes as a key.
    pub const fn from_bytes(bytes: &[u8; 32]) -> Self {
        Self(Secret(*bytes))
    }

    /// Copies out the bytes of the key. The copy is the caller's to wipe.
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.0.0
    }

    /// Views the bytes of the key.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.0.0
    }

    /// Computes the secret shared with `peer`. See [`SharedSecret::was_contributory`].
    pub fn diffie_hellman(&self, peer: &PublicKey) -> SharedSecret {
        let mut shared = SharedSecret(Secret([0; 32]));
        // SAFETY: the references have the sizes that the function declares.
        unsafe { sys::ct25519_x25519(&mut shared.0.0, self.as_bytes(), &peer.0) };
        shared
    }
}

impl From<[u8; 32]> for StaticSecret {
    fn from(bytes: [u8; 32]) -> Self {
        Self(Secret(bytes))
    }
}

impl TryFrom<&[u8]> for StaticSecret {
    type Error = WrongLength;

    fn try_from(bytes: &[u8]) -> Result<Self, WrongLength> {
        crate::as_array(bytes).map(Self::from_bytes)
    }
}

impl AsRef<[u8]> for StaticSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ZeroizeOnDrop for StaticSecret {}

/// dalek's name for a key that is used many times but never stored.
pub type ReusableSecret = StaticSecret;

/// A secret key for one exchange, which consumes it. It is wiped on drop.
#[derive(Debug)]
pub struct EphemeralSecret(StaticSecret);

impl EphemeralSecret {
    /// As [`StaticSecret::random`].
    pub fn random() -> Self {
        Self(StaticSecret::random())
    }

    /// Makes a key from `rng`.
    pub fn random_from_rng<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self(StaticSecret::random_from_rng(rng))
    }

    /// Computes the secret shared with `peer`. See [`SharedSecret::was_contributory`].
    pub fn diffie_hellman(self, peer: &PublicKey) -> SharedSecret {
        self.0.diffie_hellman(peer)
    }
}

impl ZeroizeOnDrop for EphemeralSecret {}

/// The result of an exchange, wiped on drop. Pass it through a KDF before use.
#[derive(Debug)]
#[repr(transparent)]
pub struct SharedSecret(Secret);

impl SharedSecret {
    /// Copies out the bytes. The copy is the caller's to wipe.
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.0.0
    }

    /// Views the bytes.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.0.0
    }

    /// False if the bytes are all zero, which means that the peer's key has small order and that
    /// anyone knows this secret.
    #[must_use]
    pub fn was_contributory(&self) -> bool {
        (!self.as_bytes().ct_eq(&[0; 32])).into()
    }
}

impl AsRef<[u8]> for SharedSecret {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl ConstantTimeEq for SharedSecret {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.as_bytes().ct_eq(other.as_bytes())
    }
}

impl ZeroizeOnDrop for SharedSecret {}
