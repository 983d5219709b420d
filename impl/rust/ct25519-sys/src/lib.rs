//! The functions of `library/include/ct25519.h`, which documents them. The crate `ct25519` is the
//! safe interface.
#![no_std]
#![allow(non_camel_case_types)]

use core::ffi::{c_char, c_int, c_uint, c_void};

pub type ct25519_rules = c_uint;
pub const CT25519_RULES_DEFAULT: ct25519_rules = 0;
pub const CT25519_RULES_ZIP215: ct25519_rules = 1;
pub const CT25519_RULES_OPENSSL: ct25519_rules = 2;
pub const CT25519_RULES_LIBSODIUM: ct25519_rules = 3;

#[repr(C)]
#[derive(Clone)]
pub struct ct25519_ed25519_key {
    pub opaque: [u8; 128],
}

#[repr(C)]
#[derive(Clone)]
pub struct ct25519_ed25519_prepared {
    pub opaque: [u64; 1544],
}

#[repr(C)]
#[derive(Clone, Copy)]
pub struct ct25519_ed25519_batch_item {
    pub sig: *const u8,
    pub r#pub: *const u8,
    pub msg: *const u8,
    pub len: usize,
}

#[repr(C)]
#[derive(Clone)]
pub struct ct25519_sha512_state {
    pub words: [u64; 8],
    pub length: u64,
    pub block: [u8; 128],
}

unsafe extern "C" {
    pub fn ct25519_x25519_generate(public: *mut [u8; 32], secret: *mut [u8; 32]) -> c_int;
    pub fn ct25519_x25519_public(public: *mut [u8; 32], secret: *const [u8; 32]);
    pub fn ct25519_x25519(
        shared: *mut [u8; 32],
        secret: *const [u8; 32],
        peer: *const [u8; 32],
    ) -> c_int;
    pub fn ct25519_x25519_batch(
        shared: *mut u8,
        secrets: *const u8,
        peers: *const u8,
        count: usize,
    ) -> c_int;
    pub fn ct25519_ed25519_key_generate(key: *mut ct25519_ed25519_key) -> c_int;
    pub fn ct25519_ed25519_key_from_seed(key: *mut ct25519_ed25519_key, seed: *const [u8; 32]);
    pub fn ct25519_ed25519_public(public: *mut [u8; 32], key: *const ct25519_ed25519_key);
    pub fn ct25519_ed25519_seed(seed: *mut [u8; 32], key: *const ct25519_ed25519_key);
    pub fn ct25519_ed25519_key_wipe(key: *mut ct25519_ed25519_key);
    pub fn ct25519_ed25519_key_to_x25519(secret: *mut [u8; 32], key: *const ct25519_ed25519_key);
    pub fn ct25519_ed25519_public_to_x25519(
        x25519_pub: *mut [u8; 32],
        public: *const [u8; 32],
    ) -> c_int;
    pub fn ct25519_ed25519_sign(
        sig: *mut [u8; 64],
        key: *const ct25519_ed25519_key,
        msg: *const u8,
        len: usize,
    );
    pub fn ct25519_ed25519ctx_sign(
        sig: *mut [u8; 64],
        key: *const ct25519_ed25519_key,
        msg: *const u8,
        len: usize,
        context: *const u8,
        context_len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519ph_sign(
        sig: *mut [u8; 64],
        key: *const ct25519_ed25519_key,
        digest: *const [u8; 64],
        context: *const u8,
        context_len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519_check_public(rules: ct25519_rules, public: *const [u8; 32]) -> c_int;
    pub fn ct25519_ed25519_verify(
        sig: *const [u8; 64],
        public: *const [u8; 32],
        msg: *const u8,
        len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519_verify_as(
        rules: ct25519_rules,
        sig: *const [u8; 64],
        public: *const [u8; 32],
        msg: *const u8,
        len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519ctx_verify(
        rules: ct25519_rules,
        sig: *const [u8; 64],
        public: *const [u8; 32],
        msg: *const u8,
        len: usize,
        context: *const u8,
        context_len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519ph_verify(
        rules: ct25519_rules,
        sig: *const [u8; 64],
        public: *const [u8; 32],
        digest: *const [u8; 64],
        context: *const u8,
        context_len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519_prepare(
        prepared: *mut ct25519_ed25519_prepared,
        rules: ct25519_rules,
        public: *const [u8; 32],
    ) -> c_int;
    pub fn ct25519_ed25519_verify_prepared(
        sig: *const [u8; 64],
        prepared: *const ct25519_ed25519_prepared,
        msg: *const u8,
        len: usize,
    ) -> c_int;
    pub fn ct25519_ed25519_verify_batch(
        rules: ct25519_rules,
        valid: *mut u8,
        items: *const ct25519_ed25519_batch_item,
        count: usize,
    ) -> c_int;
    pub fn ct25519_sha512(digest: *mut [u8; 64], msg: *const u8, len: usize);
    pub fn ct25519_sha512_init(state: *mut ct25519_sha512_state);
    pub fn ct25519_sha512_update(state: *mut ct25519_sha512_state, msg: *const u8, len: usize);
    pub fn ct25519_sha512_final(digest: *mut [u8; 64], state: *mut ct25519_sha512_state);
    pub fn ct25519_wipe(buffer: *mut c_void, len: usize);
    pub fn ct25519_version() -> *const c_char;
    pub fn ct25519_backend() -> *const c_char;
    pub fn ct25519_backend_name(i: usize) -> *const c_char;
    pub fn ct25519_backend_use(name: *const c_char) -> c_int;
    pub fn ct25519_backend_force(name: *const c_char) -> c_int;
}
