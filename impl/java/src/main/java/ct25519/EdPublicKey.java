package ct25519;

import java.security.interfaces.EdECPublicKey;
import java.security.spec.EdECPoint;

final class EdPublicKey extends OwnPublicKey implements EdECPublicKey {
    private static final long serialVersionUID = 1L;

    /** Remembered, since finding out takes a square root. A race only repeats that. */
    private transient boolean knownCanonical;

    EdPublicKey(byte[] raw, boolean knownCanonical) {
        super(Curve.ED25519, raw);
        this.knownCanonical = knownCanonical;
    }

    boolean isCanonical() {
        if (!knownCanonical && Coordinates.isCanonicalPoint(raw)) {
            knownCanonical = true;
        }
        return knownCanonical;
    }

    @Override
    public EdECPoint getPoint() {
        return Coordinates.decodePoint(raw);
    }
}
