//! The Rust contestants. `__main__.py` describes the arguments and the output.

use std::array::from_fn;
use std::ffi::{CString, c_char, c_int};
use std::hint::black_box;
use std::time::Instant;

use aws_lc_rs::agreement::{self, X25519};
use aws_lc_rs::signature::{ED25519, Ed25519KeyPair, KeyPair, ParsedPublicKey};
use ct25519::ed25519::{Signer, Verifier};

const INPUTS: usize = 64;
static MESSAGES: [[u8; 64]; INPUTS] = {
    let (mut messages, mut i) = ([[0; 64]; INPUTS], 0);
    while i < INPUTS {
        messages[i] = [i as u8; 64];
        i += 1;
    }
    messages
};

unsafe extern "C" {
    fn baseline_run(operation: *const c_char) -> c_int;
}

/// An operation's name, and a pass over all inputs.
type Entry = (&'static str, Box<dyn Fn()>);

fn each<T>(operation: &'static str, call: impl Fn(usize) -> T + 'static) -> Entry {
    (
        operation,
        Box::new(move || {
            (0..INPUTS).for_each(|i| {
                black_box(&call(i));
            })
        }),
    )
}

fn once<T>(operation: &'static str, call: impl Fn() -> T + 'static) -> Entry {
    (
        operation,
        Box::new(move || {
            black_box(&call());
        }),
    )
}

fn inputs<T>(make: impl FnMut(usize) -> T) -> &'static [T; INPUTS] {
    Box::leak(Box::new(from_fn(make)))
}

fn c(operation: &'static str) -> Entry {
    let name = CString::new(operation).unwrap();
    // SAFETY: the name is a C string, and there is one thread.
    once(operation, move || {
        assert_eq!(unsafe { baseline_run(name.as_ptr()) }, 0)
    })
}

/// ct25519 and dalek have the same names.
macro_rules! like_dalek {
    ($x:path, $ed:path, $generate:expr) => {{
        use {$ed as ed, $x as x};
        let secrets = inputs(|i| x::StaticSecret::from([i as u8; 32]));
        let peers = inputs(|i| x::PublicKey::from(&secrets[(i + 1) % INPUTS]));
        let keys = inputs(|i| ed::SigningKey::from_bytes(&[i as u8; 32]));
        let publics = inputs(|i| keys[i].verifying_key());
        let signatures = inputs(|i| keys[i].sign(&MESSAGES[i]));
        let messages = inputs(|i| &MESSAGES[i][..]);
        let entries = vec![
            each("X25519 key", |_| {
                x::PublicKey::from(&x::StaticSecret::random())
            }),
            each("X25519 shared", |i| secrets[i].diffie_hellman(&peers[i])),
            each("Ed25519 key", |_| $generate.verifying_key()),
            each("sign", |i| keys[i].sign(&MESSAGES[i])),
            each("verify", |i| {
                publics[i].verify(&MESSAGES[i], &signatures[i]).unwrap()
            }),
            once("verify batch", || {
                ed::verify_batch(messages, signatures, publics).unwrap()
            }),
        ];
        (entries, secrets, peers)
    }};
}

fn ours() -> Vec<Entry> {
    use ct25519::{ed25519, x25519};
    let (mut entries, secrets, peers) = like_dalek!(x25519, ed25519, ed25519::SigningKey::random());
    entries.push(once("X25519 batch", || {
        x25519::diffie_hellman_batch(secrets, peers).unwrap()
    }));
    entries
}

fn dalek() -> Vec<Entry> {
    fn generate() -> ed25519_dalek::SigningKey {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).unwrap();
        seed.into()
    }
    like_dalek!(x25519_dalek, ed25519_dalek, generate()).0
}

fn aws_lc() -> Vec<Entry> {
    let secrets =
        inputs(|i| agreement::PrivateKey::from_private_key(&X25519, &[i as u8; 32]).unwrap());
    let peers = inputs(|i| {
        let public = secrets[(i + 1) % INPUTS].compute_public_key().unwrap();
        agreement::ParsedPublicKey::try_from(agreement::UnparsedPublicKey::new(&X25519, public))
            .unwrap()
    });
    let keys = inputs(|i| Ed25519KeyPair::from_seed_unchecked(&[i as u8; 32]).unwrap());
    let publics = inputs(|i| ParsedPublicKey::new(&ED25519, keys[i].public_key()).unwrap());
    let signatures = inputs(|i| keys[i].sign(&MESSAGES[i]));
    vec![
        each("X25519 key", |_| {
            agreement::PrivateKey::generate(&X25519)
                .unwrap()
                .compute_public_key()
                .unwrap()
        }),
        each("X25519 shared", |i| {
            agreement::agree(&secrets[i], peers[i].clone(), (), |shared| Ok(shared[0])).unwrap()
        }),
        each("Ed25519 key", |_| Ed25519KeyPair::generate().unwrap()),
        each("sign", |i| keys[i].sign(&MESSAGES[i])),
        each("verify", |i| {
            publics[i]
                .verify_sig(&MESSAGES[i], signatures[i].as_ref())
                .unwrap()
        }),
    ]
}

fn main() {
    let rounds: usize = std::env::args().nth(1).unwrap().parse().unwrap();
    let ours = ours();
    let baseline = ours.iter().map(|(operation, _)| c(operation)).collect();
    let contestants = [
        ("C", baseline),
        ("ct25519", ours),
        ("aws-lc-rs", aws_lc()),
        ("dalek", dalek()),
    ];

    for (operation, _) in &contestants[0].1 {
        for round in 0..rounds {
            // Each takes each place in the order.
            for (name, entries) in contestants
                .iter()
                .cycle()
                .skip(round)
                .take(contestants.len())
            {
                if let Some((_, pass)) = entries.iter().find(|entry| entry.0 == *operation) {
                    pass();
                    let started = Instant::now();
                    pass();
                    println!("{operation}\t{name}\t{}", started.elapsed().as_nanos());
                }
            }
        }
    }
}
