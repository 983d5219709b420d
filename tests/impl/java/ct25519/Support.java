package ct25519;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EncodedKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.KeyAgreement;

/** What the tests share. */
final class Support {
    static final Provider OURS = new Ct25519Provider();
    static final Provider JDK = Security.getProvider("SunEC");

    private Support() {}

    /** Something to try with one provider. */
    interface Attempt {
        Object with(Provider provider) throws Exception;
    }

    /** The result in a form that can be compared, or the class of the exception. */
    static Object outcome(Attempt attempt, Provider provider) {
        try {
            return describe(attempt.with(provider));
        } catch (Exception thrown) {
            return thrown.getClass();
        }
    }

    static Object assertAsJdk(Attempt attempt) {
        Object expected = outcome(attempt, JDK);
        assertEquals(expected, outcome(attempt, OURS));
        return expected;
    }

    private static Object describe(Object value) {
        if (value instanceof byte[] bytes) {
            return HexFormat.of().formatHex(bytes);
        } else if (value instanceof KeyPair pair) {
            return List.of(describe(pair.getPublic()), describe(pair.getPrivate()));
        } else if (value instanceof Key key) {
            return Arrays.asList(
                    key.getAlgorithm(),
                    key.getFormat(),
                    describe(key.getEncoded()),
                    key.hashCode(),
                    fields(key));
        } else if (value instanceof EncodedKeySpec spec) {
            return List.of(spec.getFormat(), describe(spec.getEncoded()));
        }
        return value instanceof KeySpec ? value.getClass() : value;
    }

    private static Object fields(Key key) {
        if (key instanceof XECPublicKey xec) {
            return List.of(((NamedParameterSpec) xec.getParams()).getName(), xec.getU());
        } else if (key instanceof XECPrivateKey xec) {
            return describe(xec.getScalar().orElseThrow());
        } else if (key instanceof EdECPublicKey ed) {
            return List.of(ed.getParams().getName(), ed.getPoint().isXOdd(), ed.getPoint().getY());
        }
        return key instanceof EdECPrivateKey ed ? describe(ed.getBytes().orElseThrow()) : null;
    }

    static SecureRandom seeded(long seed) throws GeneralSecurityException {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(seed + 1);
        return random;
    }

    static KeyPair pair(Provider provider, String curve, long seed)
            throws GeneralSecurityException {
        String family = curve.startsWith("X") ? "XDH" : "EdDSA";
        KeyPairGenerator generator = KeyPairGenerator.getInstance(family, provider);
        generator.initialize(new NamedParameterSpec(curve), seeded(seed));
        return generator.generateKeyPair();
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits);
    }

    static byte[] sign(
            Provider provider, PrivateKey key, AlgorithmParameterSpec parameters, byte[] message)
            throws GeneralSecurityException {
        Signature signer = Signature.getInstance("EdDSA", provider);
        signer.initSign(key);
        signer.setParameter(parameters);
        signer.update(message);
        return signer.sign();
    }

    static boolean verify(
            Provider provider,
            PublicKey key,
            AlgorithmParameterSpec parameters,
            byte[] message,
            byte[] signature)
            throws GeneralSecurityException {
        Signature verifier = Signature.getInstance("EdDSA", provider);
        verifier.setParameter(parameters);
        verifier.initVerify(key);
        verifier.update(message);
        return verifier.verify(signature);
    }

    static byte[] agree(Provider provider, Key own, Key peer) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance("XDH", provider);
        agreement.init(own);
        agreement.doPhase(peer, true);
        return agreement.generateSecret();
    }
}
