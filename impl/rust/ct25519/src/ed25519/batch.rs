use core::ptr;

use ct25519_sys as sys;

use super::{Rules, Signature, SignatureError, VerifyingKey, outcome};
use crate::WrongLength;

/// The library sums this many equations at a time, so parts of this size are as fast as the whole
/// and need no heap.
const PART: usize = 32;

/// Verifies many signatures under [`Rules::Default`], faster, with the verdicts of single
/// verification. Fails if any is not valid, or if the slices differ in length.
pub fn verify_batch(
    messages: &[&[u8]],
    signatures: &[Signature],
    keys: &[VerifyingKey],
) -> Result<(), SignatureError> {
    verify_batch_as(Rules::Default, messages, signatures, keys)
}

/// [`verify_batch`] under `rules`. Only the cofactored ones are faster than single verification.
pub fn verify_batch_as(
    rules: Rules,
    messages: &[&[u8]],
    signatures: &[Signature],
    keys: &[VerifyingKey],
) -> Result<(), SignatureError> {
    WrongLength::check(messages.len(), signatures.len())?;
    WrongLength::check(messages.len(), keys.len())?;
    let parts = messages.chunks(PART).zip(signatures.chunks(PART));
    for ((messages, signatures), keys) in parts.zip(keys.chunks(PART)) {
        verify_part(rules, messages, signatures, keys, None)?;
    }
    Ok(())
}

/// Like [`verify_batch_as`], and sets `valid[i]` to the verdict on signature `i`. If the slices
/// differ in length, all are set to false.
pub fn verify_each(
    rules: Rules,
    messages: &[&[u8]],
    signatures: &[Signature],
    keys: &[VerifyingKey],
    valid: &mut [bool],
) -> Result<(), SignatureError> {
    valid.fill(false);
    for length in [signatures.len(), keys.len(), valid.len()] {
        WrongLength::check(messages.len(), length)?;
    }
    let mut verdict = Ok(());
    let parts = messages.chunks(PART).zip(signatures.chunks(PART));
    for ((messages, signatures), (keys, valid)) in
        parts.zip(keys.chunks(PART).zip(valid.chunks_mut(PART)))
    {
        verdict = verdict.and(verify_part(rules, messages, signatures, keys, Some(valid)));
    }
    verdict
}

/// The slices are equally long, and at most `PART`.
fn verify_part(
    rules: Rules,
    messages: &[&[u8]],
    signatures: &[Signature],
    keys: &[VerifyingKey],
    valid: Option<&mut [bool]>,
) -> Result<(), SignatureError> {
    let mut encoded = [[0; 64]; PART];
    let mut items = [sys::ct25519_ed25519_batch_item {
        sig: ptr::null(),
        r#pub: ptr::null(),
        msg: ptr::null(),
        len: 0,
    }; PART];
    for (i, (bytes, message)) in encoded.iter_mut().zip(messages).enumerate() {
        *bytes = signatures[i].to_bytes();
        items[i] = sys::ct25519_ed25519_batch_item {
            sig: bytes.as_ptr(),
            r#pub: keys[i].0.as_ptr(),
            msg: message.as_ptr(),
            len: message.len(),
        };
    }
    let valid = valid.map_or(ptr::null_mut(), |valid| valid.as_mut_ptr().cast());
    // SAFETY: that many items are filled in, and `valid` is null or as long. The library writes
    // only 0 and 1 to it, which are booleans.
    outcome(unsafe {
        sys::ct25519_ed25519_verify_batch(rules as _, valid, items.as_ptr(), messages.len())
    })
}
