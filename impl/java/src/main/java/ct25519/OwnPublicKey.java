package ct25519;

import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyRep;
import java.security.PublicKey;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.Arrays;
import java.util.HexFormat;

/** A public key of this provider. It equals, and hashes like, the JDK's of the same encoding. */
abstract class OwnPublicKey implements PublicKey {
    private static final long serialVersionUID = 1L;

    final transient Curve curve;
    final transient byte[] raw;
    private transient int hash;

    OwnPublicKey(Curve curve, byte[] raw) {
        this.curve = curve;
        this.raw = raw;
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
        return "X.509";
    }

    @Override
    public byte[] getEncoded() {
        return Curve.join(curve.publicPrefix, raw);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof PublicKey key && Arrays.equals(getEncoded(), key.getEncoded());
    }

    /** The JDK's formula differs between releases, so it is asked. */
    @Override
    public int hashCode() {
        if (hash == 0) {
            try {
                KeySpec encoding = new X509EncodedKeySpec(getEncoded());
                hash =
                        KeyFactory.getInstance(curve.family, "SunEC")
                                .generatePublic(encoding)
                                .hashCode();
            } catch (GeneralSecurityException noSunEc) {
                hash = Arrays.hashCode(getEncoded());
            }
        }
        return hash;
    }

    @Override
    public String toString() {
        return curve.spec.getName() + " public key " + HexFormat.of().formatHex(raw);
    }

    Object writeReplace() {
        return new KeyRep(KeyRep.Type.PUBLIC, getAlgorithm(), getFormat(), getEncoded());
    }

    private void readObject(ObjectInputStream stream) throws InvalidObjectException {
        throw new InvalidObjectException("Keys are serialized as KeyRep");
    }
}
