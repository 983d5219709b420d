//! TLS 1.3 over loopback, between rustls on this crate and rustls on ring.

use std::cell::RefCell;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use rustls::crypto::{CryptoProvider, ring};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::{
    ClientConfig, ClientConnection, NamedGroup, ProtocolVersion, RootCertStore, ServerConfig,
    ServerConnection, Stream,
};

use crate::against_dalek::openssl;

thread_local! {
    static CALLS: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// build.rs has the linker send each call of these C functions here, where it is recorded.
macro_rules! record {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(const _: () = {
        unsafe extern "C" {
            #[link_name = concat!("__real_ct25519_", stringify!($name))]
            fn real($($argument: $type),*) -> $result;
        }
        #[unsafe(export_name = concat!("__wrap_ct25519_", stringify!($name)))]
        unsafe extern "C" fn wrapper($($argument: $type),*) -> $result {
            CALLS.with_borrow_mut(|calls| calls.push(stringify!($name)));
            unsafe { real($($argument),*) }
        }
    };)*};
}

record! {
    x25519_public(public: *mut u8, secret: *const u8) -> ();
    x25519(shared: *mut u8, secret: *const u8, peer: *const u8) -> i32;
    ed25519_sign(sig: *mut u8, key: *const u8, msg: *const u8, len: usize) -> ();
    ed25519_verify_as(rules: u32, sig: *const u8, public: *const u8, msg: *const u8, len: usize) -> i32;
}

#[allow(
    deprecated,
    reason = "ring lacks ML-KEM, but builds in a tenth of AWS-LC's time"
)]
fn stock() -> CryptoProvider {
    ring::default_provider()
}

/// Without the groups that rustls would prefer to X25519.
fn ours() -> CryptoProvider {
    let mut provider = ct25519::rustls::provider(stock());
    provider
        .kx_groups
        .retain(|group| group.name() == NamedGroup::X25519);
    provider
}

/// Gives the calls into the library that the client made, and those that the server made.
fn handshake(
    client: CryptoProvider,
    server: CryptoProvider,
    key_options: &str,
) -> [Vec<&'static str>; 2] {
    let key = openssl(&format!("genpkey {key_options}"), "");
    let request = "req -x509 -key /dev/stdin -subj /CN=localhost \
        -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE";
    let certificate = CertificateDer::from_pem_slice(openssl(request, &key).as_bytes()).unwrap();
    let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).unwrap();
    let mut roots = RootCertStore::empty();
    roots.add(certificate.clone()).unwrap();

    let client = ClientConfig::builder_with_provider(client.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_root_certificates(roots)
        .with_no_client_auth();
    let server = ServerConfig::builder_with_provider(server.into())
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key)
        .unwrap();

    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut socket = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let serving = thread::spawn(move || {
        let (mut socket, _) = listener.accept().unwrap();
        let mut connection = ServerConnection::new(Arc::new(server)).unwrap();
        Stream::new(&mut connection, &mut socket)
            .write_all(b"hello")
            .unwrap();
        CALLS.take()
    });

    let mut connection =
        ClientConnection::new(Arc::new(client), "localhost".try_into().unwrap()).unwrap();
    let mut greeting = [0; 5];
    Stream::new(&mut connection, &mut socket)
        .read_exact(&mut greeting)
        .unwrap();
    assert_eq!(&greeting, b"hello");
    assert_eq!(
        connection.protocol_version(),
        Some(ProtocolVersion::TLSv1_3)
    );
    assert_eq!(
        connection.negotiated_key_exchange_group().unwrap().name(),
        NamedGroup::X25519
    );
    [CALLS.take(), serving.join().unwrap()]
}

#[test]
fn our_client_and_a_stock_server() {
    let [client, server] = handshake(ours(), stock(), "-algorithm ed25519");
    // One signature is on the certificate, and one on the handshake.
    assert_eq!(
        client,
        [
            "x25519_public",
            "x25519",
            "ed25519_verify_as",
            "ed25519_verify_as"
        ]
    );
    assert!(server.is_empty());
}

#[test]
fn a_stock_client_and_our_server() {
    let [client, server] = handshake(stock(), ours(), "-algorithm ed25519");
    assert_eq!(server, ["x25519_public", "x25519", "ed25519_sign"]);
    assert!(client.is_empty());
}

#[test]
fn other_certificates_go_on_working() {
    let calls = handshake(ours(), ours(), "-algorithm ec -pkeyopt group:P-256");
    assert_eq!(calls, [["x25519_public", "x25519"]; 2]);
}

#[test]
fn bad_key_shares_and_signatures_are_refused() {
    for share in [&[0; 32][..], &[9; 31], &[9; 33], &[]] {
        assert!(
            ct25519::rustls::X25519
                .start()
                .unwrap()
                .complete(share)
                .is_err()
        );
    }
    let key = ct25519::ed25519::SigningKey::random();
    let public = key.verifying_key().to_bytes();
    let signer = ct25519::rustls::signing_key(key);
    assert!(
        signer
            .choose_scheme(&[rustls::SignatureScheme::ED448])
            .is_none()
    );
    let signature = signer
        .choose_scheme(&[rustls::SignatureScheme::ED25519])
        .unwrap()
        .sign(b"true")
        .unwrap();
    let accepts = |key, message, signature| {
        ct25519::rustls::ED25519
            .verify_signature(key, message, signature)
            .is_ok()
    };
    assert!(accepts(&public, b"true", &signature));
    assert!(!accepts(&public, b"false", &signature));
    assert!(!accepts(&public[1..], b"true", &signature));
    assert!(!accepts(&public, b"true", &signature[1..]));
}
