package ct25519;

import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInputStream;
import java.security.KeyRep;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.spec.NamedParameterSpec;
import java.util.Arrays;

/**
 * A private key of this provider. Once it is destroyed, reading it throws IllegalStateException.
 */
abstract class OwnPrivateKey implements PrivateKey {
    private static final long serialVersionUID = 1L;

    final transient Curve curve;
    final transient Secret secret;

    /** Kept, so that a destroyed key can still be removed from a set. */
    private transient int hash;

    OwnPrivateKey(Curve curve, Secret secret) {
        this.curve = curve;
        this.secret = secret;
    }

    abstract OwnPublicKey publicKey();

    byte[] raw() {
        byte[] raw = new byte[32];
        secret.run(address -> Native.read(address, raw));
        return raw;
    }

    public NamedParameterSpec getParams() {
        return curve.spec;
    }

    @Override
    public String getAlgorithm() {
        return curve.family;
    }

    @Override
    public String getFormat() {
        return "PKCS#8";
    }

    @Override
    public byte[] getEncoded() {
        byte[] raw = raw();
        byte[] encoded = Curve.join(curve.privatePrefix, raw);
        Arrays.fill(raw, (byte) 0);
        return encoded;
    }

    @Override
    public void destroy() {
        secret.destroy();
    }

    @Override
    public boolean isDestroyed() {
        return secret.isDestroyed();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof PrivateKey key) || isDestroyed() || key.isDestroyed()) {
            return this == other;
        }
        byte[] encoded = getEncoded();
        boolean same = MessageDigest.isEqual(encoded, key.getEncoded());
        Arrays.fill(encoded, (byte) 0);
        return same;
    }

    /** As the JDK's. */
    @Override
    public int hashCode() {
        if (hash == 0 && !isDestroyed()) {
            byte[] encoded = getEncoded();
            hash = Arrays.hashCode(encoded);
            Arrays.fill(encoded, (byte) 0);
        }
        return hash;
    }

    @Override
    public String toString() {
        return curve.spec.getName() + " private key";
    }

    Object writeReplace() throws NotSerializableException {
        if (isDestroyed()) {
            throw new NotSerializableException("This key has been destroyed");
        }
        return new KeyRep(KeyRep.Type.PRIVATE, getAlgorithm(), getFormat(), getEncoded());
    }

    private void readObject(ObjectInputStream stream) throws InvalidObjectException {
        throw new InvalidObjectException("Keys are serialized as KeyRep");
    }
}
