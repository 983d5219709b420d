//! X25519 and Ed25519 for rustls. [`provider`] puts all of it into another provider, which goes on
//! supplying the ciphers, the hashes and the other curves.

use alloc::boxed::Box;
use alloc::sync::Arc;
use alloc::vec::Vec;

use pkcs8::DecodePrivateKey;
use rustls::crypto::{
    ActiveKeyExchange, CryptoProvider, GetRandomFailed, KeyProvider, SharedSecret,
    SupportedKxGroup, WebPkiSupportedAlgorithms,
};
use rustls::pki_types::{
    AlgorithmIdentifier, InvalidSignature, PrivateKeyDer, SignatureVerificationAlgorithm,
    SubjectPublicKeyInfoDer, alg_id,
};
use rustls::{Error, NamedGroup, PeerMisbehaved, SignatureAlgorithm, SignatureScheme, sign};
use zeroize::Zeroizing;

use crate::ed25519::{Rules, Signature, Signer, SigningKey, VerifyingKey};
use crate::x25519::{PublicKey, StaticSecret};

/// The X25519 key exchange group.
pub static X25519: &dyn SupportedKxGroup = &Ct25519Group;

/// Ed25519 verification, under [`Rules::OpenSsl`]: cofactorless, as in rustls's own providers.
pub static ED25519: &dyn SignatureVerificationAlgorithm = &Ct25519Verification;

/// Replaces the X25519 group, Ed25519 verification and Ed25519 private keys of `base`. The groups
/// and schemes on offer, and their order, stay the same.
///
/// rustls wants `'static` tables, so each call leaks about 1 KB. Call it once.
pub fn provider(mut base: CryptoProvider) -> CryptoProvider {
    for group in &mut base.kx_groups {
        if group.name() == NamedGroup::X25519 {
            *group = X25519;
        }
    }
    let WebPkiSupportedAlgorithms { all, mapping } = base.signature_verification_algorithms;
    let mapping = mapping
        .iter()
        .map(|&(scheme, list)| (scheme, with_ours(list)));
    base.signature_verification_algorithms = WebPkiSupportedAlgorithms {
        all: with_ours(all),
        mapping: mapping.collect::<Vec<_>>().leak(),
    };
    base.key_provider = Box::leak(Box::new(Ct25519Keys {
        others: base.key_provider,
    }));
    base
}

type Algorithms = &'static [&'static dyn SignatureVerificationAlgorithm];

fn with_ours(list: Algorithms) -> Algorithms {
    let replaced = list.iter().map(|&algorithm| {
        if algorithm.signature_alg_id() == alg_id::ED25519 {
            ED25519
        } else {
            algorithm
        }
    });
    replaced.collect::<Vec<_>>().leak()
}

#[derive(Debug)]
struct Ct25519Group;

impl SupportedKxGroup for Ct25519Group {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let mut bytes = Zeroizing::new([0; 32]);
        getrandom::fill(&mut *bytes).map_err(|_| GetRandomFailed)?;
        let secret = StaticSecret::from_bytes(&bytes);
        let public = PublicKey::from(&secret);
        Ok(Box::new(Exchange { secret, public }))
    }

    fn name(&self) -> NamedGroup {
        NamedGroup::X25519
    }
}

struct Exchange {
    secret: StaticSecret,
    public: PublicKey,
}

impl ActiveKeyExchange for Exchange {
    fn complete(self: Box<Self>, peer: &[u8]) -> Result<SharedSecret, Error> {
        let peer = PublicKey::try_from(peer).map_err(|_| PeerMisbehaved::InvalidKeyShare)?;
        let shared = self.secret.diffie_hellman(&peer);
        if !shared.was_contributory() {
            return Err(PeerMisbehaved::InvalidKeyShare.into()); // RFC 8446, 7.4.2
        }
        Ok(shared.as_ref().into())
    }

    fn pub_key(&self) -> &[u8] {
        self.public.as_ref()
    }

    fn group(&self) -> NamedGroup {
        NamedGroup::X25519
    }
}

#[derive(Debug)]
struct Ct25519Verification;

impl SignatureVerificationAlgorithm for Ct25519Verification {
    fn verify_signature(
        &self,
        key: &[u8],
        message: &[u8],
        signature: &[u8],
    ) -> Result<(), InvalidSignature> {
        let key = VerifyingKey(key.try_into().map_err(|_| InvalidSignature)?);
        Signature::from_slice(signature)
            .and_then(|signature| key.verify_as(Rules::OpenSsl, message, &signature))
            .map_err(|_| InvalidSignature)
    }

    fn public_key_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ED25519
    }

    fn signature_alg_id(&self) -> AlgorithmIdentifier {
        alg_id::ED25519
    }
}

#[derive(Debug)]
struct Ct25519Keys {
    others: &'static dyn KeyProvider,
}

impl KeyProvider for Ct25519Keys {
    fn load_private_key(
        &self,
        der: PrivateKeyDer<'static>,
    ) -> Result<Arc<dyn sign::SigningKey>, Error> {
        match SigningKey::from_pkcs8_der(der.secret_der()) {
            Ok(key) => {
                drop(Zeroizing::new(der));
                Ok(signing_key(key))
            }
            Err(_) => self.others.load_private_key(der),
        }
    }
}

/// Wraps a key for `rustls::sign::CertifiedKey`.
pub fn signing_key(key: SigningKey) -> Arc<dyn sign::SigningKey> {
    Arc::new(Ct25519Key(Arc::new(key)))
}

#[derive(Clone, Debug)]
struct Ct25519Key(Arc<SigningKey>);

impl sign::SigningKey for Ct25519Key {
    fn choose_scheme(&self, offered: &[SignatureScheme]) -> Option<Box<dyn sign::Signer>> {
        let is_offered = offered.contains(&SignatureScheme::ED25519);
        is_offered.then(|| Box::new(self.clone()) as _)
    }

    fn public_key(&self) -> Option<SubjectPublicKeyInfoDer<'_>> {
        Some(sign::public_key_to_spki(
            &alg_id::ED25519,
            self.0.verifying_key(),
        ))
    }

    fn algorithm(&self) -> SignatureAlgorithm {
        SignatureAlgorithm::ED25519
    }
}

impl sign::Signer for Ct25519Key {
    fn sign(&self, message: &[u8]) -> Result<Vec<u8>, Error> {
        Ok(self.0.sign(message).to_vec())
    }

    fn scheme(&self) -> SignatureScheme {
        SignatureScheme::ED25519
    }
}
