package ct25519;

import java.security.interfaces.XECPrivateKey;
import java.util.Optional;

final class XdhPrivateKey extends OwnPrivateKey implements XECPrivateKey {
    private static final long serialVersionUID = 1L;

    XdhPrivateKey(Secret scalar) {
        super(Curve.X25519, scalar);
    }

    @Override
    OwnPublicKey publicKey() {
        byte[] raw = new byte[32];
        secret.run(address -> Native.x25519Public(address, raw));
        return new XdhPublicKey(raw);
    }

    @Override
    public Optional<byte[]> getScalar() {
        return Optional.of(raw());
    }
}
