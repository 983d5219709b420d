//! Fast, constant-time X25519 and Ed25519, with the method names of dalek's crates.
//!
//! ```
//! use ct25519::ed25519::{Signer, SigningKey, Verifier};
//!
//! let key = SigningKey::random();
//! let signature = key.sign(b"release 1.0");
//! assert!(key.verifying_key().verify(b"release 1.0", &signature).is_ok());
//! ```
//!
//! | feature | gives |
//! |---|---|
//! | `alloc`, the default | `x25519::diffie_hellman_batch`, and encoding under `pkcs8` |
//! | `pkcs8`, `pem` | the `pkcs8` crate's traits for all keys, in DER and in PEM |
//! | `rustls` | the module `rustls` |
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;

pub mod ed25519;
#[cfg(feature = "pkcs8")]
mod encodings;
#[cfg(feature = "rustls")]
pub mod rustls;
pub mod x25519;

use core::ffi::CStr;
use core::fmt;

#[cfg(feature = "pkcs8")]
pub use pkcs8;
pub use rand_core;

/// Names the backend in use, which is the best for this CPU.
pub fn backend() -> &'static str {
    // SAFETY: the library returns one of its string constants.
    let name = unsafe { CStr::from_ptr(ct25519_sys::ct25519_backend()) };
    name.to_str().expect("the names of backends are ASCII")
}

/// A slice did not have the length that the call needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongLength {
    /// The length that the call needs.
    pub expected: usize,
    /// The length that it was given.
    pub found: usize,
}

impl WrongLength {
    fn check(expected: usize, found: usize) -> Result<(), Self> {
        if found == expected {
            Ok(())
        } else {
            Err(Self { expected, found })
        }
    }
}

impl fmt::Display for WrongLength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "the length must be {}, not {}",
            self.expected, self.found
        )
    }
}

impl core::error::Error for WrongLength {}

fn as_array<const N: usize>(bytes: &[u8]) -> Result<&[u8; N], WrongLength> {
    bytes.try_into().map_err(|_| WrongLength {
        expected: N,
        found: bytes.len(),
    })
}

fn fill_from_system(secret: &mut [u8; 32]) {
    getrandom::fill(secret).expect("the operating system gave no randomness");
}

fn debug_public(f: &mut fmt::Formatter<'_>, name: &str, key: &[u8; 32]) -> fmt::Result {
    write!(f, "{name}(")?;
    key.iter().try_for_each(|byte| write!(f, "{byte:02x}"))?;
    write!(f, ")")
}
