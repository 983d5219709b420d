use core::fmt;

use ct25519_sys as sys;
use rand_core::CryptoRng;
use subtle::{Choice, ConstantTimeEq};
use zeroize::{Zeroize, ZeroizeOnDrop, Zeroizing};

use super::signature::KeypairRef;
use super::{Signature, SignatureError, Signer, Verifier, VerifyingKey, outcome};
use crate::x25519::StaticSecret;

/// A signing key with its public key. It is wiped on drop.
#[derive(Clone)]
pub struct SigningKey {
    key: sys::ct25519_ed25519_key,
    seed: [u8; 32],
    public: VerifyingKey,
}

impl SigningKey {
    /// Makes a key from the operating system's randomness.
    ///
    /// # Panics
    /// If the system gives none.
    pub fn random() -> Self {
        Self::with_seed(crate::fill_from_system)
    }

    /// Makes a key from `rng`.
    pub fn generate<R: CryptoRng + ?Sized>(rng: &mut R) -> Self {
        Self::with_seed(|seed| rng.fill_bytes(seed))
    }

    /// Makes the key of a seed, which RFC 8032 calls the private key.
    pub fn from_bytes(seed: &[u8; 32]) -> Self {
        Self::with_seed(|own| *own = *seed)
    }

    fn with_seed(fill: impl FnOnce(&mut [u8; 32])) -> Self {
        let mut made = Self {
            key: sys::ct25519_ed25519_key { opaque: [0; 128] },
            seed: [0; 32],
            public: VerifyingKey([0; 32]),
        };
        fill(&mut made.seed);
        // SAFETY: the references have the sizes that the functions declare.
        unsafe {
            sys::ct25519_ed25519_key_from_seed(&mut made.key, &made.seed);
            sys::ct25519_ed25519_public(&mut made.public.0, &made.key);
        }
        made
    }

    /// Takes a seed followed by its public key, as libsodium and Go store them. Fails if the two
    /// do not belong together.
    pub fn from_keypair_bytes(bytes: &[u8; 64]) -> Result<Self, SignatureError> {
        let (seed, public) = bytes.split_at(32);
        let key = Self::try_from(seed)?;
        if key.public.0 == public {
            Ok(key)
        } else {
            Err(SignatureError::new())
        }
    }

    /// Copies out the seed. The copy is the caller's to wipe.
    pub const fn to_bytes(&self) -> [u8; 32] {
        self.seed
    }

    /// Views the seed.
    pub const fn as_bytes(&self) -> &[u8; 32] {
        &self.seed
    }

    /// Copies out the seed followed by the public key. The copy is the caller's to wipe.
    pub fn to_keypair_bytes(&self) -> [u8; 64] {
        let mut bytes = [0; 64];
        bytes[..32].copy_from_slice(&self.seed);
        bytes[32..].copy_from_slice(&self.public.0);
        bytes
    }

    /// Gives the public key.
    pub const fn verifying_key(&self) -> VerifyingKey {
        self.public
    }

    /// Signs with Ed25519ctx. Fails unless the context has 1 to 255 bytes.
    pub fn sign_ctx(&self, message: &[u8], context: &[u8]) -> Result<Signature, SignatureError> {
        let mut signature = [0; 64];
        // SAFETY: each slice goes with its length.
        outcome(unsafe {
            sys::ct25519_ed25519ctx_sign(
                &mut signature,
                &self.key,
                message.as_ptr(),
                message.len(),
                context.as_ptr(),
                context.len(),
            )
        })?;
        Ok(signature.into())
    }

    /// Signs with Ed25519ph, given the SHA-512 digest of the message. Fails if the context has
    /// more than 255 bytes.
    pub fn sign_ph(&self, digest: &[u8; 64], context: &[u8]) -> Result<Signature, SignatureError> {
        let mut signature = [0; 64];
        // SAFETY: the slice goes with its length.
        outcome(unsafe {
            sys::ct25519_ed25519ph_sign(
                &mut signature,
                &self.key,
                digest,
                context.as_ptr(),
                context.len(),
            )
        })?;
        Ok(signature.into())
    }

    /// Converts the key. Its public key converts to the result's public key.
    pub fn to_x25519(&self) -> StaticSecret {
        let mut secret = Zeroizing::new([0; 32]);
        // SAFETY: the references have the sizes that the function declares.
        unsafe { sys::ct25519_ed25519_key_to_x25519(&mut *secret, &self.key) };
        StaticSecret::from_bytes(&secret)
    }
}

impl Signer<Signature> for SigningKey {
    fn try_sign(&self, message: &[u8]) -> Result<Signature, SignatureError> {
        let mut signature = [0; 64];
        // SAFETY: the slice goes with its length, and cannot change while it is borrowed.
        unsafe {
            sys::ct25519_ed25519_sign(&mut signature, &self.key, message.as_ptr(), message.len())
        };
        Ok(signature.into())
    }
}

impl Verifier<Signature> for SigningKey {
    fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), SignatureError> {
        self.public.verify(message, signature)
    }
}

impl KeypairRef for SigningKey {
    type VerifyingKey = VerifyingKey;
}

impl AsRef<VerifyingKey> for SigningKey {
    fn as_ref(&self) -> &VerifyingKey {
        &self.public
    }
}

impl From<[u8; 32]> for SigningKey {
    fn from(seed: [u8; 32]) -> Self {
        Self::from_bytes(&Zeroizing::new(seed))
    }
}

impl From<&[u8; 32]> for SigningKey {
    fn from(seed: &[u8; 32]) -> Self {
        Self::from_bytes(seed)
    }
}

impl TryFrom<&[u8]> for SigningKey {
    type Error = SignatureError;

    fn try_from(seed: &[u8]) -> Result<Self, SignatureError> {
        Ok(Self::from_bytes(crate::as_array(seed)?))
    }
}

impl ConstantTimeEq for SigningKey {
    fn ct_eq(&self, other: &Self) -> Choice {
        self.seed.ct_eq(&other.seed)
    }
}

impl PartialEq for SigningKey {
    fn eq(&self, other: &Self) -> bool {
        self.ct_eq(other).into()
    }
}

impl Eq for SigningKey {}

impl fmt::Debug for SigningKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SigningKey")
            .field("verifying_key", &self.public)
            .finish_non_exhaustive()
    }
}

impl Drop for SigningKey {
    fn drop(&mut self) {
        self.key.opaque.zeroize();
        self.seed.zeroize();
    }
}

impl ZeroizeOnDrop for SigningKey {}
