package ct25519;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.interfaces.XECKey;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import javax.crypto.KeyAgreement;
import javax.crypto.KeyAgreementSpi;
import javax.crypto.SecretKey;
import javax.crypto.ShortBufferException;
import javax.crypto.spec.SecretKeySpec;

/** The KeyAgreement. */
final class XdhAgreement extends KeyAgreementSpi {
    private static final Curve CURVE = Curve.X25519;

    private final String name;
    private OwnPrivateKey key;
    private byte[] shared;

    /** Another provider's agreement, while the key is an X448 one. */
    private KeyAgreement forwarded;

    XdhAgreement(String name) {
        this.name = name;
    }

    @Override
    protected void engineInit(Key given, SecureRandom random) throws InvalidKeyException {
        OwnPrivateKey adopted = CURVE.adoptPrivate(given);
        forwarded = adopted == null ? forward(given, random) : null;
        key = adopted;
        if (shared != null) {
            Arrays.fill(shared, (byte) 0);
            shared = null;
        }
    }

    @Override
    protected void engineInit(Key given, AlgorithmParameterSpec parameters, SecureRandom random)
            throws InvalidKeyException, InvalidAlgorithmParameterException {
        engineInit(given, random);
        if (forwarded != null) {
            forwarded.init(given, parameters, random);
        } else if (CURVE.forwards(CURVE.family, parameters)) {
            throw new InvalidKeyException("Incorrect private key parameters");
        } else if (parameters != null && !CURVE.isNamedBy(parameters)) {
            throw new InvalidAlgorithmParameterException("Parameters must be X25519");
        }
    }

    private KeyAgreement forward(Key given, SecureRandom random) throws InvalidKeyException {
        if (!(given instanceof XECKey xec && CURVE.forwards(name, xec.getParams()))) {
            throw CURVE.unsupported(given);
        }
        try {
            KeyAgreement other = KeyAgreement.getInstance(CURVE.sibling.getName());
            other.init(given, random);
            return other;
        } catch (NoSuchAlgorithmException cause) {
            throw new InvalidKeyException(cause);
        }
    }

    @Override
    protected Key engineDoPhase(Key given, boolean lastPhase) throws InvalidKeyException {
        if (forwarded != null) {
            return forwarded.doPhase(given, lastPhase);
        }
        if (key == null) {
            throw new IllegalStateException("Not initialized");
        }
        if (shared != null) {
            throw new IllegalStateException("Phase already executed");
        }
        if (!lastPhase) {
            throw new IllegalStateException("X25519 has one phase, so lastPhase must be true");
        }
        OwnPublicKey peer = CURVE.adoptPublic(given);
        if (peer == null) {
            throw CURVE.unsupported(given);
        }
        byte[] result = new byte[32];
        if (!key.secret.call(address -> Native.x25519(address, peer.raw, result))) {
            throw new InvalidKeyException("Point has small order");
        }
        shared = result;
        return null;
    }

    @Override
    protected byte[] engineGenerateSecret() {
        if (forwarded != null) {
            return forwarded.generateSecret();
        }
        if (shared == null) {
            throw new IllegalStateException("doPhase has not been called");
        }
        byte[] result = shared;
        shared = null;
        return result;
    }

    @Override
    protected int engineGenerateSecret(byte[] buffer, int offset) throws ShortBufferException {
        if (forwarded != null) {
            return forwarded.generateSecret(buffer, offset);
        }
        if (shared == null) {
            throw new IllegalStateException("doPhase has not been called");
        }
        if (buffer.length - offset < 32) {
            throw new ShortBufferException(
                    "Need 32 bytes, only " + (buffer.length - offset) + " available");
        }
        System.arraycopy(shared, 0, buffer, offset, 32);
        Arrays.fill(engineGenerateSecret(), (byte) 0);
        return 32;
    }

    @Override
    protected SecretKey engineGenerateSecret(String algorithm)
            throws NoSuchAlgorithmException, InvalidKeyException {
        if (forwarded != null) {
            return forwarded.generateSecret(algorithm);
        }
        // The JDK's choice: the raw secret is not fit to be a cipher's key.
        if (!"TlsPremasterSecret".equalsIgnoreCase(algorithm)
                && !"Generic".equalsIgnoreCase(algorithm)) {
            throw new NoSuchAlgorithmException("Unsupported secret key algorithm: " + algorithm);
        }
        byte[] bytes = engineGenerateSecret();
        SecretKey result = new SecretKeySpec(bytes, algorithm);
        Arrays.fill(bytes, (byte) 0);
        return result;
    }
}
