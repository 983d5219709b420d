//! For crates that `ct-check` checks for constant time.
//!
//! [`declassify!`] marks a value as public. With the feature `run`, `Check` runs the command from a
//! test.
#![cfg_attr(not(feature = "run"), no_std)]

#[cfg(feature = "run")]
mod run;
#[cfg(feature = "run")]
pub use run::Check;

/// Gives the value back, as public from here on. The report lists the place and the reason.
///
/// Only the value's own bytes become public, not what it points to: for a slice, see
/// [`declassify_in_place!`]. Outside of `ct-check` this compiles to nothing.
///
/// ```
/// # let difference = 0u8;
/// let valid = ct_check::declassify!(difference == 0, "whether the tag matched is the result");
/// assert!(valid);
/// ```
#[macro_export]
macro_rules! declassify {
    ($value:expr, $reason:literal $(,)?) => {{
        let mut value = $value;
        $crate::declassify_in_place!(&mut value, $reason);
        value
    }};
}

/// Makes public the bytes behind a mutable reference, such as a slice.
#[macro_export]
macro_rules! declassify_in_place {
    ($reference:expr, $reason:literal $(,)?) => {{
        const _: () = assert!(!$reason.is_empty(), "a declassification needs a reason");
        // ct-check finds these notes in the binary.
        $crate::__declassify(
            $reference,
            concat!(
                "ct-check declassifies\n",
                file!(),
                "\n",
                line!(),
                "\n",
                $reason,
                "\0"
            ),
        )
    }};
}

/// ct-check sets the variable while it builds, and its harness defines the function.
const CHECKING: bool = option_env!("CT_CHECK").is_some();

extern "C" {
    fn ct_check_declassify(data: *mut u8, size: usize, note: *const u8);
}

#[doc(hidden)]
#[inline(always)]
pub fn __declassify<T: ?Sized>(value: &mut T, note: &'static str) {
    if CHECKING {
        let size = core::mem::size_of_val(value);
        // SAFETY: the harness touches only those bytes, and the note ends with a 0.
        unsafe { ct_check_declassify((value as *mut T).cast(), size, note.as_ptr()) }
    }
}
