//! Ed25519, Ed25519ctx and Ed25519ph signatures (RFC 8032), shaped like `ed25519-dalek`.

mod batch;
mod signing;
mod verifying;

use core::ffi::c_int;

pub use ::ed25519::Signature;
#[cfg(feature = "pkcs8")]
pub use ::ed25519::pkcs8;
pub use ::ed25519::signature::{self, Error as SignatureError, Keypair, Signer, Verifier};
pub use batch::{verify_batch, verify_batch_as, verify_each};
use ct25519_sys as sys;
pub use signing::SigningKey;
pub use verifying::{PreparedKey, VerifyingKey};

/// The length of a seed, which RFC 8032 calls the private key.
pub const SECRET_KEY_LENGTH: usize = 32;
/// The length of a public key.
pub const PUBLIC_KEY_LENGTH: usize = 32;
/// The length of a seed followed by its public key.
pub const KEYPAIR_LENGTH: usize = 64;
/// The length of a signature.
pub const SIGNATURE_LENGTH: usize = 64;

/// Which signatures count as valid. All accept every honestly made signature, and all refuse
/// S ≥ ℓ and points off the curve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(u32)]
pub enum Rules {
    /// Cofactored (RFC 8032, FIPS 186-5). Refuses non-canonical A or R, and small-order A.
    #[default]
    Default = sys::CT25519_RULES_DEFAULT,
    /// Cofactored. Refuses nothing more.
    Zip215 = sys::CT25519_RULES_ZIP215,
    /// Cofactorless, as dalek's `verify`. Refuses non-canonical R.
    OpenSsl = sys::CT25519_RULES_OPENSSL,
    /// Cofactorless. Refuses non-canonical or small-order A or R.
    Libsodium = sys::CT25519_RULES_LIBSODIUM,
}

fn outcome(status: c_int) -> Result<(), SignatureError> {
    if status == 0 {
        Ok(())
    } else {
        Err(SignatureError::new())
    }
}

impl From<crate::WrongLength> for SignatureError {
    #[cfg(feature = "alloc")]
    fn from(cause: crate::WrongLength) -> Self {
        Self::from_source(cause)
    }

    #[cfg(not(feature = "alloc"))]
    fn from(_: crate::WrongLength) -> Self {
        Self::new()
    }
}
