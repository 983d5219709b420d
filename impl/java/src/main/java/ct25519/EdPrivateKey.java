package ct25519;

import java.security.interfaces.EdECPrivateKey;
import java.util.Optional;

final class EdPrivateKey extends OwnPrivateKey implements EdECPrivateKey {
    private static final long serialVersionUID = 1L;

    private final transient byte[] rawPublic = new byte[32];

    EdPrivateKey(Secret seed) {
        super(Curve.ED25519, seed);
        secret.run(address -> Native.ed25519Expand(address, rawPublic));
    }

    @Override
    OwnPublicKey publicKey() {
        return new EdPublicKey(rawPublic, true);
    }

    @Override
    public Optional<byte[]> getBytes() {
        return Optional.of(raw());
    }
}
