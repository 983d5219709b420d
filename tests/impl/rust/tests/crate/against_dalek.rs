//! The same results and encodings as dalek's crates and OpenSSL.

use std::io::Write;
use std::process::{Command, Stdio};

use ct25519::ed25519::{Signer, SigningKey, Verifier, VerifyingKey};
use ct25519::pkcs8::{
    DecodePrivateKey, DecodePublicKey, EncodePrivateKey, EncodePublicKey, LineEnding,
};
use ct25519::x25519::{self, PublicKey, StaticSecret};

use crate::seeded;

#[test]
fn signatures_and_encodings() {
    for i in 0..50 {
        let (seed, message) = (seeded("seed", i), seeded::<3>("message", i).repeat(i));
        let (ours, theirs) = (
            SigningKey::from_bytes(&seed),
            ed25519_dalek::SigningKey::from_bytes(&seed),
        );
        let (public, their_public) = (ours.verifying_key(), theirs.verifying_key());
        assert_eq!(ours.to_keypair_bytes(), theirs.to_keypair_bytes());
        assert_eq!(ours.sign(&message), theirs.sign(&message));
        assert!(public.verify(b"other", &ours.sign(&message)).is_err());

        let converted = public.to_x25519().unwrap();
        assert_eq!(
            converted.to_bytes(),
            their_public.to_montgomery().to_bytes()
        );
        assert_eq!(converted, PublicKey::from(&ours.to_x25519()));

        let pem = theirs.to_pkcs8_pem(LineEnding::LF).unwrap();
        assert_eq!(ours.to_pkcs8_pem(LineEnding::LF).unwrap(), pem);
        assert_eq!(SigningKey::from_pkcs8_pem(&pem).unwrap(), ours);
        let der = their_public.to_public_key_der().unwrap();
        assert_eq!(public.to_public_key_der().unwrap(), der);
        assert_eq!(
            VerifyingKey::from_public_key_der(der.as_bytes()).unwrap(),
            public
        );
    }
}

#[test]
fn which_bytes_are_a_public_key() {
    let keys = (0..200).map(|i| seeded("point", i));
    let ours: Vec<_> = keys
        .clone()
        .map(|k| VerifyingKey::from_bytes(&k).is_ok())
        .collect();
    let theirs: Vec<_> = keys
        .map(|k| ed25519_dalek::VerifyingKey::from_bytes(&k).is_ok())
        .collect();
    assert_eq!(ours, theirs);
    assert!(ours.contains(&true) && ours.contains(&false));
}

#[test]
fn exchanges_singly_and_in_batches() {
    let k: Vec<[u8; 32]> = (0..43).map(|i| seeded("secret", i)).collect();
    let mut u: Vec<[u8; 32]> = (0..43).map(|i| seeded("peer", i)).collect();
    u[5] = [0; 32];
    let secrets: Vec<_> = k.iter().map(StaticSecret::from_bytes).collect();
    let peers: Vec<_> = u.iter().map(PublicKey::from_bytes).collect();
    let batch = x25519::diffie_hellman_batch(&secrets, &peers).unwrap();
    let mut bare = [[0; 32]; 43];
    x25519::x25519_batch(&mut bare, &k, &u).unwrap();

    for i in 0..43 {
        let theirs = x25519_dalek::StaticSecret::from(k[i]);
        let expected = theirs.diffie_hellman(&u[i].into()).to_bytes();
        assert_eq!(
            PublicKey::from(&secrets[i]).to_bytes(),
            x25519_dalek::PublicKey::from(&theirs).to_bytes()
        );
        assert_eq!(secrets[i].diffie_hellman(&peers[i]).to_bytes(), expected);
        assert_eq!([batch[i].to_bytes(), bare[i]], [expected; 2]);
        assert_eq!(batch[i].was_contributory(), i != 5);
    }
}

pub fn openssl(arguments: &str, input: &str) -> String {
    let mut command = Command::new("openssl");
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(input.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// dalek has no encodings for X25519, and writes Ed25519 keys only in version 2.
#[test]
fn the_files_of_openssl() {
    let pem = openssl("genpkey -algorithm x25519", "");
    let public_pem = openssl("pkey -pubout", &pem);
    let secret = StaticSecret::from_pkcs8_pem(&pem).unwrap();
    let public = PublicKey::from_public_key_pem(&public_pem).unwrap();
    assert_eq!(PublicKey::from(&secret), public);
    assert_eq!(*secret.to_pkcs8_pem(LineEnding::LF).unwrap(), pem);
    assert_eq!(
        public.to_public_key_pem(LineEnding::LF).unwrap(),
        public_pem
    );
    assert!(SigningKey::from_pkcs8_pem(&pem).is_err());
    assert!(VerifyingKey::from_public_key_pem(&public_pem).is_err());

    let pem = openssl("genpkey -algorithm ed25519", "");
    let public_pem = openssl("pkey -pubout", &pem);
    assert_eq!(
        SigningKey::from_pkcs8_pem(&pem).unwrap().verifying_key(),
        VerifyingKey::from_public_key_pem(&public_pem).unwrap()
    );
    assert!(StaticSecret::from_pkcs8_pem(&pem).is_err());
    assert!(PublicKey::from_public_key_pem(&public_pem).is_err());
}
