use core::fmt;

use ct25519_sys as sys;

use super::{Rules, Signature, SignatureError, SigningKey, Verifier, outcome};
use crate::x25519::PublicKey;

/// A public key. [`Verifier::verify`] follows [`Rules::Default`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct VerifyingKey(pub(crate) [u8; 32]);

impl VerifyingKey {
    /// Takes the bytes of a key. Fails if they are not a point on the curve.
    pub fn from_bytes(bytes: &[u8; 32]) -> Result<Self, SignatureError> {
        let key = Self(*bytes);
        key.check(Rules::Zip215).map(|()| key)
    }

    /// Takes any bytes, and saves a square root. That is safe: every verification checks the key.
    pub const fn from_bytes_unchecked(bytes: &[u8; 32]) -> Self {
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

    /// Fails if `rules` refuse every signature of this key.
    pub fn check(&self, rules: Rules) -> Result<(), SignatureError> {
        // SAFETY: the reference has the size that the function declares.
        outcome(unsafe { sys::ct25519_ed25519_check_public(rules as _, &self.0) })
    }

    /// Verifies under `rules`.
    pub fn verify_as(
        &self,
        rules: Rules,
        message: &[u8],
        signature: &Signature,
    ) -> Result<(), SignatureError> {
        let signature = signature.to_bytes();
        // SAFETY: the slice goes with its length.
        outcome(unsafe {
            sys::ct25519_ed25519_verify_as(
                rules as _,
                &signature,
                &self.0,
                message.as_ptr(),
                message.len(),
            )
        })
    }

    /// Verifies under [`Rules::Libsodium`], as dalek's method of this name does.
    pub fn verify_strict(
        &self,
        message: &[u8],
        signature: &Signature,
    ) -> Result<(), SignatureError> {
        self.verify_as(Rules::Libsodium, message, signature)
    }

    /// Verifies an Ed25519ctx signature, whose context has 1 to 255 bytes.
    pub fn verify_ctx(
        &self,
        rules: Rules,
        message: &[u8],
        context: &[u8],
        signature: &Signature,
    ) -> Result<(), SignatureError> {
        let signature = signature.to_bytes();
        // SAFETY: each slice goes with its length.
        outcome(unsafe {
            sys::ct25519_ed25519ctx_verify(
                rules as _,
                &signature,
                &self.0,
                message.as_ptr(),
                message.len(),
                context.as_ptr(),
                context.len(),
            )
        })
    }

    /// Verifies an Ed25519ph signature, given the SHA-512 digest of the message.
    pub fn verify_ph(
        &self,
        rules: Rules,
        digest: &[u8; 64],
        context: &[u8],
        signature: &Signature,
    ) -> Result<(), SignatureError> {
        let signature = signature.to_bytes();
        // SAFETY: the slice goes with its length.
        outcome(unsafe {
            sys::ct25519_ed25519ph_verify(
                rules as _,
                &signature,
                &self.0,
                digest,
                context.as_ptr(),
                context.len(),
            )
        })
    }

    /// Makes verification under `rules` faster. Fails if they refuse the key.
    pub fn prepare(&self, rules: Rules) -> Result<PreparedKey, SignatureError> {
        let mut table = sys::ct25519_ed25519_prepared { opaque: [0; 1544] };
        // SAFETY: the references have the sizes that the function declares.
        outcome(unsafe { sys::ct25519_ed25519_prepare(&mut table, rules as _, &self.0) })?;
        Ok(PreparedKey {
            table,
            key: *self,
            rules,
        })
    }

    /// Converts the key. Fails unless it is a point of prime order, as every honest key is.
    pub fn to_x25519(&self) -> Result<PublicKey, SignatureError> {
        let mut converted = [0; 32];
        // SAFETY: the references have the sizes that the function declares.
        outcome(unsafe { sys::ct25519_ed25519_public_to_x25519(&mut converted, &self.0) })?;
        Ok(converted.into())
    }
}

impl Verifier<Signature> for VerifyingKey {
    fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), SignatureError> {
        self.verify_as(Rules::Default, message, signature)
    }
}

impl From<&SigningKey> for VerifyingKey {
    fn from(key: &SigningKey) -> Self {
        key.verifying_key()
    }
}

impl TryFrom<&[u8]> for VerifyingKey {
    type Error = SignatureError;

    fn try_from(bytes: &[u8]) -> Result<Self, SignatureError> {
        Self::from_bytes(crate::as_array(bytes)?)
    }
}

impl AsRef<[u8]> for VerifyingKey {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for VerifyingKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::debug_public(f, "VerifyingKey", &self.0)
    }
}

/// A public key with a 12 KB table of its multiples, for many signatures of one signer.
#[derive(Clone)]
pub struct PreparedKey {
    table: sys::ct25519_ed25519_prepared,
    key: VerifyingKey,
    rules: Rules,
}

impl Verifier<Signature> for PreparedKey {
    fn verify(&self, message: &[u8], signature: &Signature) -> Result<(), SignatureError> {
        let signature = signature.to_bytes();
        // SAFETY: the slice goes with its length, and `prepare` filled the table.
        outcome(unsafe {
            sys::ct25519_ed25519_verify_prepared(
                &signature,
                &self.table,
                message.as_ptr(),
                message.len(),
            )
        })
    }
}

impl fmt::Debug for PreparedKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PreparedKey")
            .field("key", &self.key)
            .field("rules", &self.rules)
            .finish_non_exhaustive()
    }
}
