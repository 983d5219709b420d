package ct25519;

import java.math.BigInteger;
import java.security.interfaces.XECPublicKey;

final class XdhPublicKey extends OwnPublicKey implements XECPublicKey {
    private static final long serialVersionUID = 1L;

    XdhPublicKey(byte[] raw) {
        super(Curve.X25519, raw);
    }

    @Override
    public BigInteger getU() {
        return Coordinates.decodeU(raw);
    }
}
