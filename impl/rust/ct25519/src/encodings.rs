//! PKCS#8 and SubjectPublicKeyInfo (RFC 8410). The `pkcs8` crate derives its decoding traits from
//! the conversions here.

use ed25519::pkcs8::{KeypairBytes, PublicKeyBytes};
use pkcs8::spki::{self, AlgorithmIdentifierRef, SubjectPublicKeyInfoRef};
use pkcs8::{KeyError, ObjectIdentifier, PrivateKeyInfoRef};

use crate::ed25519::{SigningKey, VerifyingKey};
use crate::x25519::{PublicKey, StaticSecret};

const X25519: AlgorithmIdentifierRef<'static> = AlgorithmIdentifierRef {
    oid: ObjectIdentifier::new_unwrap("1.3.101.110"),
    parameters: None,
};

/// The tag and length of the OCTET STRING that holds a private key.
const KEY_HEADER: [u8; 2] = [0x04, 0x20];

impl TryFrom<PrivateKeyInfoRef<'_>> for SigningKey {
    type Error = pkcs8::Error;

    fn try_from(info: PrivateKeyInfoRef<'_>) -> pkcs8::Result<Self> {
        let pair = KeypairBytes::try_from(info)?;
        let key = Self::from_bytes(&pair.secret_key);
        match pair.public_key {
            Some(public) if public.0 != key.verifying_key().0 => Err(KeyError::Invalid.into()),
            _ => Ok(key),
        }
    }
}

impl TryFrom<SubjectPublicKeyInfoRef<'_>> for VerifyingKey {
    type Error = spki::Error;

    fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
        Self::from_bytes(&PublicKeyBytes::try_from(info)?.0).map_err(|_| spki::Error::KeyMalformed)
    }
}

impl TryFrom<PrivateKeyInfoRef<'_>> for StaticSecret {
    type Error = pkcs8::Error;

    fn try_from(info: PrivateKeyInfoRef<'_>) -> pkcs8::Result<Self> {
        info.algorithm.assert_algorithm_oid(X25519.oid)?;
        if info.algorithm.parameters.is_some() {
            return Err(pkcs8::Error::ParametersMalformed);
        }
        let bytes = info.private_key.as_bytes().strip_prefix(&KEY_HEADER);
        let secret = bytes
            .and_then(|b| Self::try_from(b).ok())
            .ok_or(KeyError::Invalid)?;
        match info.public_key {
            Some(public) if public.as_bytes() != Some(PublicKey::from(&secret).as_ref()) => {
                Err(KeyError::Invalid.into())
            }
            _ => Ok(secret),
        }
    }
}

impl TryFrom<SubjectPublicKeyInfoRef<'_>> for PublicKey {
    type Error = spki::Error;

    fn try_from(info: SubjectPublicKeyInfoRef<'_>) -> spki::Result<Self> {
        info.algorithm.assert_algorithm_oid(X25519.oid)?;
        match (
            info.algorithm.parameters,
            info.subject_public_key.as_bytes(),
        ) {
            (None, Some(bytes)) => Self::try_from(bytes).map_err(|_| spki::Error::KeyMalformed),
            _ => Err(spki::Error::KeyMalformed),
        }
    }
}

#[cfg(feature = "alloc")]
mod encoding {
    use pkcs8::der::asn1::{BitStringRef, OctetStringRef};
    use pkcs8::{Document, EncodePrivateKey, EncodePublicKey, SecretDocument};
    use zeroize::Zeroizing;

    use super::*;

    /// With the public key, as version 2, like dalek.
    impl EncodePrivateKey for SigningKey {
        fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
            let pair = KeypairBytes {
                secret_key: self.to_bytes(),
                public_key: Some(PublicKeyBytes(self.verifying_key().0)),
            };
            pair.to_pkcs8_der()
        }
    }

    impl EncodePublicKey for VerifyingKey {
        fn to_public_key_der(&self) -> spki::Result<Document> {
            PublicKeyBytes(self.0).to_public_key_der()
        }
    }

    impl EncodePrivateKey for StaticSecret {
        fn to_pkcs8_der(&self) -> pkcs8::Result<SecretDocument> {
            let octets = Zeroizing::new([&KEY_HEADER[..], self.as_bytes()].concat());
            let info = PrivateKeyInfoRef::new(X25519, OctetStringRef::new(&octets)?);
            Ok(SecretDocument::encode_msg(&info)?)
        }
    }

    impl EncodePublicKey for PublicKey {
        fn to_public_key_der(&self) -> spki::Result<Document> {
            let subject_public_key = BitStringRef::new(0, self.as_bytes())?;
            SubjectPublicKeyInfoRef {
                algorithm: X25519,
                subject_public_key,
            }
            .try_into()
        }
    }
}
