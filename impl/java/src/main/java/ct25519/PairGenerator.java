package ct25519;

import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidParameterException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.KeyPairGeneratorSpi;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;

/** The KeyPairGenerator. Given a SecureRandom, it draws from it just as the JDK's does. */
final class PairGenerator extends KeyPairGeneratorSpi {
    private final Curve curve;
    private final String name;
    private SecureRandom random;

    /** Another provider's generator, while the curve asked for is the 448-bit one. */
    private KeyPairGenerator forwarded;

    PairGenerator(Curve curve, String name) {
        this.curve = curve;
        this.name = name;
    }

    @Override
    public void initialize(int bits, SecureRandom source) {
        if (bits != 255 && bits != 448) {
            throw new InvalidParameterException("Unsupported size: " + bits);
        }
        try {
            initialize(bits == 255 ? curve.spec : curve.sibling, source);
        } catch (InvalidAlgorithmParameterException cause) {
            throw new InvalidParameterException(cause.getMessage());
        }
    }

    @Override
    public void initialize(AlgorithmParameterSpec parameters, SecureRandom source)
            throws InvalidAlgorithmParameterException {
        if (curve.isNamedBy(parameters)) {
            random = source;
            forwarded = null;
            return;
        }
        // The other provider also refuses what this name does not allow, with the JDK's exception.
        try {
            KeyPairGenerator other =
                    KeyPairGenerator.getInstance(name, NextProvider.of("KeyPairGenerator", name));
            other.initialize(parameters, source);
            forwarded = other;
        } catch (NoSuchAlgorithmException cause) {
            throw new InvalidAlgorithmParameterException(cause);
        }
    }

    @Override
    public KeyPair generateKeyPair() {
        if (forwarded != null) {
            return forwarded.generateKeyPair();
        }
        OwnPrivateKey key = curve.privateKey(random == null ? Secret.random() : draw());
        return new KeyPair(key.publicKey(), key);
    }

    private Secret draw() {
        byte[] raw = new byte[32];
        random.nextBytes(raw);
        return Secret.take(raw);
    }
}
