//! The published vectors of `tests/vectors`.

use ct25519::ed25519::{self, Rules, Signature, Signer, SigningKey, Verifier, VerifyingKey};
use ct25519::x25519::{PublicKey, StaticSecret, X25519_BASEPOINT_BYTES, x25519};
use serde_json::Value;
use sha2::{Digest, Sha512};

fn read(name: &str) -> String {
    std::fs::read_to_string(format!("../../vectors/{name}")).unwrap()
}

fn json(name: &str) -> Value {
    serde_json::from_str(&read(name)).unwrap()
}

fn bytes(value: &Value) -> Vec<u8> {
    hex::decode(value.as_str().unwrap()).unwrap()
}

fn array<const N: usize>(value: &Value) -> [u8; N] {
    bytes(value).try_into().unwrap()
}

#[test]
fn rfc7748() {
    let vectors = json("x25519-rfc7748.json");
    for case in vectors["scalarmult"].as_array().unwrap() {
        assert_eq!(
            x25519(array(&case["scalar"]), array(&case["u"])),
            array(&case["out"])
        );
    }
    let start = (X25519_BASEPOINT_BYTES, X25519_BASEPOINT_BYTES);
    let (k, _) = (0..1000).fold(start, |(k, u), _| (x25519(k, u), k));
    assert_eq!(k, array(&vectors["iterated"]["1000"]));

    let keys = &vectors["exchange"];
    let secret = StaticSecret::from(array(&keys["a_secret"]));
    assert_eq!(
        PublicKey::from(&secret).to_bytes(),
        array(&keys["a_public"])
    );
    let shared = secret.diffie_hellman(&array(&keys["b_public"]).into());
    assert_eq!(shared.to_bytes(), array(&keys["shared"]));
}

#[test]
fn rfc8032_and_its_authors_other_vectors() {
    let text = read("ed25519-sign.input");
    assert_eq!(text.lines().count(), 1024);
    for line in text.lines() {
        let fields: Vec<_> = line.split(':').map(|x| hex::decode(x).unwrap()).collect();
        let key = SigningKey::from_keypair_bytes(fields[0][..].try_into().unwrap()).unwrap();
        assert_eq!(key.to_keypair_bytes(), fields[0][..]);
        let signature = key.sign(&fields[2]);
        assert_eq!(signature.to_bytes(), fields[3][..64]);
        key.verify(&fields[2], &signature).unwrap();
    }
}

#[test]
fn rfc8032_variants() {
    for case in json("ed25519-rfc8032-variants.json").as_array().unwrap() {
        let key = SigningKey::from_bytes(&array(&case["seed"]));
        let (message, context) = (bytes(&case["message"]), bytes(&case["context"]));
        let digest = Sha512::digest(&message).into();
        let (public, is_ph) = (key.verifying_key(), case["variant"] == "ph");
        let signed = if is_ph {
            key.sign_ph(&digest, &context)
        } else {
            key.sign_ctx(&message, &context)
        };
        let signature = signed.unwrap();
        assert_eq!(signature.to_bytes(), array(&case["signature"]));
        for (given, is_right) in [(&context[..], true), (b"other", false)] {
            let ph = public.verify_ph(Rules::Default, &digest, given, &signature);
            let ctx = public.verify_ctx(Rules::Default, &message, given, &signature);
            assert_eq!(
                (ph.is_ok(), ctx.is_ok()),
                (is_right && is_ph, is_right && !is_ph)
            );
        }
    }
}

/// The verdict that follows from the flags of an edge case.
fn accepts(rules: Rules, case: &Value) -> bool {
    let refused: &[&str] = match rules {
        Rules::Default => &["non_canonical_A", "non_canonical_R", "low_order_A"],
        Rules::Zip215 => &[],
        Rules::OpenSsl => &["non_canonical_R", "low_order_residue"],
        Rules::Libsodium => &[
            "non_canonical_A",
            "non_canonical_R",
            "low_order_A",
            "low_order_R",
            "low_order_residue",
        ],
    };
    let has = |flag: &str| {
        case["flags"]
            .as_array()
            .is_some_and(|flags| flags.contains(&flag.into()))
    };
    // A hash of other bytes than those given matters only if A has a large component.
    let wrong_hash = has("reencoded_k") && !has("low_order_A");
    !wrong_hash && !refused.iter().any(|flag| has(flag))
}

#[test]
fn edge_cases_under_each_rule_set_by_every_route() {
    let file = json("ed25519-edge-cases.json");
    let cases = file.as_array().unwrap();
    let messages: Vec<_> = cases
        .iter()
        .map(|c| c["msg"].as_str().unwrap().as_bytes())
        .collect();
    let signatures: Vec<_> = cases
        .iter()
        .map(|c| Signature::from(array(&c["sig"])))
        .collect();
    let keys: Vec<_> = cases
        .iter()
        .map(|c| VerifyingKey::from_bytes(&array(&c["key"])).unwrap())
        .collect();

    for (rules, count) in [
        (Rules::Default, 212),
        (Rules::Zip215, 826),
        (Rules::OpenSsl, 208),
        (Rules::Libsodium, 43),
    ] {
        let mut valid = [false; 914];
        assert!(ed25519::verify_each(rules, &messages, &signatures, &keys, &mut valid).is_err());
        assert_eq!(valid.iter().filter(|&&verdict| verdict).count(), count);
        for (i, case) in cases.iter().enumerate() {
            let (key, message, signature) = (keys[i], messages[i], &signatures[i]);
            let verdicts = [
                valid[i],
                key.verify_as(rules, message, signature).is_ok(),
                key.prepare(rules)
                    .and_then(|p| p.verify(message, signature))
                    .is_ok(),
                ed25519::verify_batch_as(rules, &[message], &[*signature], &[key]).is_ok(),
            ];
            assert_eq!(verdicts, [accepts(rules, case); 4], "{rules:?}, case {i}");
        }
    }

    for (i, case) in cases.iter().enumerate() {
        let (key, message, signature) = (keys[i], messages[i], &signatures[i]);
        let dalek = ed25519_dalek::VerifyingKey::from_bytes(key.as_bytes()).unwrap();
        assert_eq!(
            key.verify(message, signature).is_ok(),
            accepts(Rules::Default, case)
        );
        assert_eq!(
            dalek.verify(message, signature).is_ok(),
            accepts(Rules::OpenSsl, case)
        );
        assert_eq!(
            dalek.verify_strict(message, signature).is_ok(),
            key.verify_strict(message, signature).is_ok()
        );
    }
}
