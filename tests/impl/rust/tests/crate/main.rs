//! One program for all the tests, since linking is most of their cost.

mod against_dalek;
mod misuse;
mod tls;
mod vectors;

use sha2::{Digest, Sha512};

/// Bytes that look random, and are the same in every run.
fn seeded<const N: usize>(label: &str, index: usize) -> [u8; N] {
    Sha512::digest(format!("{label} {index}"))[..N]
        .try_into()
        .unwrap()
}
