package ct25519;

import static ct25519.Support.JDK;
import static ct25519.Support.OURS;
import static ct25519.Support.agree;
import static ct25519.Support.assertAsJdk;
import static ct25519.Support.hex;
import static ct25519.Support.pair;
import static ct25519.Support.seeded;
import static ct25519.Support.sign;
import static ct25519.Support.verify;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.EdECKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.EdDSAParameterSpec;
import java.security.spec.EdECPoint;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.EdECPublicKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import javax.crypto.KeyAgreement;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;

/** Whatever a program tries, it gets from this provider the result or the exception of SunEC. */
class AgainstJdkTest {
    private static final List<String> NAMES = List.of("X25519", "XDH", "Ed25519", "EdDSA");
    private static final List<String> CURVES = List.of("X25519", "X448", "Ed25519", "Ed448");
    private static final byte[] MESSAGE = {1, 2, 3};

    /** Keys of every kind from both providers, and null. */
    private static List<Key> keys() throws GeneralSecurityException {
        List<KeyPair> pairs =
                new ArrayList<>(List.of(KeyPairGenerator.getInstance("EC").generateKeyPair()));
        for (String curve : CURVES) {
            pairs.add(pair(JDK, curve, 1));
            pairs.add(pair(OURS, curve, 2));
        }
        List<Key> keys =
                new ArrayList<>(Arrays.asList(null, new SecretKeySpec(new byte[32], "AES")));
        pairs.forEach(pair -> keys.addAll(List.of(pair.getPublic(), pair.getPrivate())));
        return keys;
    }

    @Test
    void randomKeysAndMessages() throws Exception {
        for (int i = 0; i < 40; i++) {
            long seed = i;
            Random random = new Random(seed);
            Provider maker = i % 2 == 0 ? JDK : OURS;
            byte[] message = new byte[random.nextInt(3000)];
            byte[] context = new byte[i < 8 ? i / 4 * 255 : random.nextInt(256)];
            random.nextBytes(message);
            random.nextBytes(context);
            EdDSAParameterSpec variant =
                    i % 5 == 4
                            ? new EdDSAParameterSpec(i % 3 == 0)
                            : new EdDSAParameterSpec(i % 3 == 0, context);

            assertAsJdk(provider -> pair(provider, "Ed25519", seed));
            KeyPair signing = pair(maker, "Ed25519", seed);
            byte[] signature =
                    hex(
                            (String)
                                    assertAsJdk(
                                            provider ->
                                                    sign(
                                                            provider,
                                                            signing.getPrivate(),
                                                            variant,
                                                            message)));
            assertTrue(verify(OURS, signing.getPublic(), variant, message, signature));
            signature[random.nextInt(64)] ^= (byte) (1 << random.nextInt(8));
            assertNotEquals(
                    true,
                    assertAsJdk(
                            provider ->
                                    verify(
                                            provider,
                                            signing.getPublic(),
                                            variant,
                                            message,
                                            signature)));

            assertAsJdk(provider -> pair(provider, "X25519", seed));
            KeySpec peer =
                    new XECPublicKeySpec(NamedParameterSpec.X25519, new BigInteger(256, random));
            PublicKey theirs = KeyFactory.getInstance("XDH", maker).generatePublic(peer);
            Key own = pair(maker, "X25519", seed).getPrivate();
            assertEquals(
                    64, ((String) assertAsJdk(provider -> agree(provider, own, theirs))).length());
        }
    }

    @Test
    void generators() {
        List<AlgorithmParameterSpec> specs =
                new ArrayList<>(
                        Arrays.asList(
                                null,
                                new ECGenParameterSpec("secp256r1"),
                                new NamedParameterSpec("x25519")));
        CURVES.forEach(curve -> specs.add(new NamedParameterSpec(curve)));
        for (String name : NAMES) {
            assertAsJdk(
                    provider ->
                            KeyPairGenerator.getInstance(name, provider)
                                    .generateKeyPair()
                                    .getPublic()
                                    .getEncoded()
                                    .length);
            for (AlgorithmParameterSpec spec : specs) {
                assertAsJdk(
                        provider -> {
                            KeyPairGenerator generator =
                                    KeyPairGenerator.getInstance(name, provider);
                            generator.initialize(spec, seeded(0));
                            return generator.generateKeyPair();
                        });
            }
            for (int bits : new int[] {0, 255, 256, 448}) {
                assertAsJdk(
                        provider -> {
                            KeyPairGenerator generator =
                                    KeyPairGenerator.getInstance(name, provider);
                            generator.initialize(bits, seeded(0));
                            return generator.generateKeyPair();
                        });
            }
        }
    }

    private static List<KeySpec> specs() throws GeneralSecurityException {
        List<KeySpec> specs = new ArrayList<>();
        specs.add(null);
        for (Key key : keys().subList(1, keys().size())) {
            for (int change = -1; change <= 1; change++) {
                byte[] encoded = Arrays.copyOf(key.getEncoded(), key.getEncoded().length + change);
                specs.addAll(
                        List.of(new X509EncodedKeySpec(encoded), new PKCS8EncodedKeySpec(encoded)));
            }
        }
        for (String arc : List.of("6e", "70")) {
            String ones = "ff".repeat(32);
            specs.add(new X509EncodedKeySpec(hex("302a300506032b65" + arc + "032100" + ones)));
            // With NULL parameters, and then in version 2, with a public key.
            specs.add(
                    new PKCS8EncodedKeySpec(
                            hex("3030020100300706032b65" + arc + "050004220420" + ones)));
            specs.add(
                    new PKCS8EncodedKeySpec(
                            hex(
                                    "3051020101300506032b65"
                                            + arc
                                            + "04220420"
                                            + ones
                                            + "812100"
                                            + ones)));
        }
        for (String curve : CURVES) {
            NamedParameterSpec named = new NamedParameterSpec(curve);
            for (int length : new int[] {0, 31, 32, 33}) {
                specs.addAll(
                        List.of(
                                new XECPrivateKeySpec(named, new byte[length]),
                                new EdECPrivateKeySpec(named, new byte[length])));
            }
            for (BigInteger number :
                    List.of(
                            BigInteger.valueOf(-1),
                            BigInteger.ZERO,
                            BigInteger.TWO.pow(255),
                            BigInteger.TWO.pow(300))) {
                specs.addAll(
                        List.of(
                                new XECPublicKeySpec(named, number),
                                new EdECPublicKeySpec(named, new EdECPoint(true, number))));
            }
        }
        return specs;
    }

    /**
     * An unusual encoding is written back in the usual form, so only the key itself is compared.
     */
    private static Key inUsualForm(PrivateKey key) throws GeneralSecurityException {
        return KeyFactory.getInstance(key.getAlgorithm(), JDK).translateKey(key);
    }

    @Test
    void factories() throws Exception {
        List<Class<? extends KeySpec>> classes =
                List.of(
                        KeySpec.class,
                        X509EncodedKeySpec.class,
                        PKCS8EncodedKeySpec.class,
                        XECPublicKeySpec.class,
                        XECPrivateKeySpec.class,
                        EdECPublicKeySpec.class,
                        EdECPrivateKeySpec.class);
        for (String name : NAMES) {
            for (KeySpec spec : specs()) {
                assertAsJdk(
                        provider -> KeyFactory.getInstance(name, provider).generatePublic(spec));
                assertAsJdk(
                        provider ->
                                inUsualForm(
                                        KeyFactory.getInstance(name, provider)
                                                .generatePrivate(spec)));
            }
            for (Key key : keys()) {
                assertAsJdk(provider -> KeyFactory.getInstance(name, provider).translateKey(key));
                classes.forEach(
                        wanted ->
                                assertAsJdk(
                                        provider ->
                                                KeyFactory.getInstance(name, provider)
                                                        .getKeySpec(key, wanted)));
            }
        }
    }

    /** One step in the use of an engine. */
    private interface Step<T> {
        Object on(T engine) throws Exception;
    }

    private interface Action<T> {
        void on(T engine) throws Exception;
    }

    private static <T> Step<T> step(Action<T> action) {
        return engine -> {
            action.on(engine);
            return null;
        };
    }

    /** Takes the same random steps on both engines, until one throws. Gives the last outcome. */
    private static <T> Object walk(T theirs, T ours, List<List<Step<T>>> kinds, Random random) {
        Object last = null;
        for (int i = 0; i < 8 && !(last instanceof Class); i++) {
            // Mostly in the order of proper use.
            List<Step<T>> steps =
                    kinds.get(
                            random.nextInt(4) > 0
                                    ? i % kinds.size()
                                    : random.nextInt(kinds.size()));
            Step<T> step = steps.get(random.nextInt(steps.size()));
            last = assertAsJdk(provider -> step.on(provider == JDK ? theirs : ours));
        }
        return last;
    }

    @Test
    void signaturesInAnyOrderOfCalls() throws Exception {
        byte[] valid = sign(JDK, pair(JDK, "Ed25519", 1).getPrivate(), null, MESSAGE);
        List<Step<Signature>> starts = new ArrayList<>();
        for (Key key : keys()) {
            int weight = key instanceof EdECKey ? 6 : 1;
            starts.addAll(
                    Collections.nCopies(
                            weight,
                            step(
                                    s -> {
                                        if (key instanceof PublicKey verifying) {
                                            s.initVerify(verifying);
                                        } else {
                                            s.initSign(
                                                    key instanceof PrivateKey signing
                                                            ? signing
                                                            : null);
                                        }
                                    })));
        }
        List<Step<Signature>> parameters = new ArrayList<>(List.of(Signature::getParameters));
        for (AlgorithmParameterSpec spec :
                Arrays.asList(
                        null,
                        NamedParameterSpec.ED25519,
                        new EdDSAParameterSpec(true),
                        new EdDSAParameterSpec(false),
                        new EdDSAParameterSpec(false, MESSAGE),
                        new EdDSAParameterSpec(false, new byte[0]))) {
            parameters.add(step(s -> s.setParameter(spec)));
        }
        List<Step<Signature>> updates =
                List.of(
                        step(s -> s.update(MESSAGE)),
                        step(s -> s.update((byte) 7)),
                        step(s -> s.update(MESSAGE, 1, 2)),
                        step(s -> s.update(ByteBuffer.allocateDirect(5000))));
        List<Step<Signature>> ends =
                new ArrayList<>(
                        List.of(
                                Signature::sign,
                                Signature::sign,
                                s -> s.sign(new byte[63], 0, 63)));
        for (byte[] signature : Arrays.asList(valid, valid, new byte[63], null)) {
            ends.add(
                    s -> {
                        s.update(new byte[0]); // without any update, JDK 17 returns false whatever
                        // it is given
                        return s.verify(signature);
                    });
        }

        Random random = new Random(1);
        Set<Object> outcomes = new HashSet<>();
        for (int i = 0; i < 500; i++) {
            String name = i % 2 == 0 ? "Ed25519" : "EdDSA";
            outcomes.add(
                    walk(
                            Signature.getInstance(name, JDK),
                            Signature.getInstance(name, OURS),
                            List.of(starts, parameters, updates, ends),
                            random));
        }
        assertTrue(
                outcomes.containsAll(
                        Set.of(
                                InvalidKeyException.class,
                                SignatureException.class,
                                InvalidParameterException.class)));
        assertTrue(outcomes.stream().anyMatch(String.class::isInstance));
    }

    @Test
    void agreementsInAnyOrderOfCalls() throws Exception {
        List<Key> keys = keys();
        keys.add(Curve.X25519.publicKey(new byte[32]));
        List<Step<KeyAgreement>> starts = new ArrayList<>();
        List<Step<KeyAgreement>> phases = new ArrayList<>();
        for (Key key : keys) {
            starts.addAll(
                    Collections.nCopies(
                            key instanceof XECPrivateKey ? 40 : 1, step(a -> a.init(key))));
            CURVES.forEach(
                    curve -> starts.add(step(a -> a.init(key, new NamedParameterSpec(curve)))));
            phases.addAll(
                    Collections.nCopies(
                            key instanceof XECPublicKey ? 20 : 1, a -> a.doPhase(key, true)));
            phases.add(a -> a.doPhase(key, false));
        }
        List<Step<KeyAgreement>> ends =
                List.of(
                        KeyAgreement::generateSecret,
                        a -> a.generateSecret("TlsPremasterSecret"),
                        a -> a.generateSecret("AES"),
                        a -> a.generateSecret(null),
                        a -> a.generateSecret(new byte[32], 1),
                        a -> {
                            byte[] buffer = new byte[64];
                            return Arrays.copyOf(buffer, 3 + a.generateSecret(buffer, 3));
                        });

        Random random = new Random(1);
        Set<Object> outcomes = new HashSet<>();
        for (int i = 0; i < 1500; i++) {
            String name = i % 2 == 0 ? "X25519" : "XDH";
            outcomes.add(
                    walk(
                            KeyAgreement.getInstance(name, JDK),
                            KeyAgreement.getInstance(name, OURS),
                            List.of(starts, phases, ends),
                            random));
        }
        assertTrue(
                outcomes.containsAll(
                        Set.of(
                                InvalidKeyException.class,
                                IllegalStateException.class,
                                ShortBufferException.class,
                                NoSuchAlgorithmException.class)));
    }

    @Test
    void keysEqualTheJdksAndSurviveSerialization() throws Exception {
        for (String curve : List.of("X25519", "Ed25519")) {
            KeyPair ours = pair(OURS, curve, 3);
            KeyPair theirs = pair(JDK, curve, 3);
            assertTrue(
                    ours.getPrivate() instanceof OwnPrivateKey
                            && ours.getPublic() instanceof OwnPublicKey);
            Set<Key> ourSet = new HashSet<>(List.of(ours.getPublic(), ours.getPrivate()));
            Set<Key> theirSet = new HashSet<>(List.of(theirs.getPublic(), theirs.getPrivate()));
            assertTrue(ourSet.containsAll(theirSet) && theirSet.containsAll(ourSet));
            assertNotEquals(ours.getPublic(), pair(OURS, curve, 4).getPublic());
            assertNotEquals(ours.getPrivate(), pair(OURS, curve, 4).getPrivate());

            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(ours);
            KeyPair read =
                    (KeyPair)
                            new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray()))
                                    .readObject();
            assertEquals(ourSet, Set.of(read.getPublic(), read.getPrivate()));
        }
    }
}
