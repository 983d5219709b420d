package ct25519;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyFactorySpi;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.KeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Objects;

/**
 * The KeyFactory. It reads the usual forms itself. All else goes to the next provider, which parses
 * rarer encodings, serves the 448-bit curve and throws the JDK's exceptions; a private key on our
 * curve is then adopted, so that it can be destroyed.
 */
final class KeyConverter extends KeyFactorySpi {
    private final Curve curve;
    private final String name;

    KeyConverter(Curve curve, String name) {
        this.curve = curve;
        this.name = name;
    }

    @Override
    protected PublicKey engineGeneratePublic(KeySpec spec) throws InvalidKeySpecException {
        PublicKey own = curve.parsePublic(spec);
        return own != null ? own : next().generatePublic(spec);
    }

    @Override
    protected PrivateKey engineGeneratePrivate(KeySpec spec) throws InvalidKeySpecException {
        PrivateKey own = curve.parsePrivate(spec);
        if (own != null) {
            return own;
        }
        PrivateKey theirs = next().generatePrivate(spec);
        return Objects.requireNonNullElse(curve.parsePrivate(curve.specOf(theirs)), theirs);
    }

    @Override
    protected <T extends KeySpec> T engineGetKeySpec(Key key, Class<T> wanted)
            throws InvalidKeySpecException {
        if (key instanceof PrivateKey secret && secret.isDestroyed()) {
            throw new InvalidKeySpecException("This key has been destroyed");
        }
        KeySpec plain = curve.specOf(key);
        if (plain != null
                && wanted.isAssignableFrom(X509EncodedKeySpec.class)
                && "X.509".equals(key.getFormat())) {
            return wanted.cast(new X509EncodedKeySpec(key.getEncoded()));
        }
        if (plain != null
                && wanted.isAssignableFrom(PKCS8EncodedKeySpec.class)
                && "PKCS#8".equals(key.getFormat())) {
            return wanted.cast(new PKCS8EncodedKeySpec(key.getEncoded()));
        }
        return plain != null && wanted.isInstance(plain)
                ? wanted.cast(plain)
                : next().getKeySpec(key, wanted);
    }

    @Override
    protected Key engineTranslateKey(Key key) throws InvalidKeyException {
        Key own = adopt(key);
        if (own != null) {
            return own;
        }
        try {
            Key theirs = NextProvider.keyFactory(name).translateKey(key);
            return Objects.requireNonNullElse(adopt(theirs), theirs);
        } catch (NoSuchAlgorithmException cause) {
            throw new InvalidKeyException(cause);
        }
    }

    private Key adopt(Key key) throws InvalidKeyException {
        return key instanceof PrivateKey ? curve.adoptPrivate(key) : curve.adoptPublic(key);
    }

    private KeyFactory next() throws InvalidKeySpecException {
        try {
            return NextProvider.keyFactory(name);
        } catch (NoSuchAlgorithmException cause) {
            throw new InvalidKeySpecException(cause);
        }
    }
}
