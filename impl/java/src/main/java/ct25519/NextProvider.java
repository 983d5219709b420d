package ct25519;

import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.Security;

/** Finds the provider that a program would have used without this one. */
final class NextProvider {
    private NextProvider() {}

    static Provider of(String type, String algorithm) throws NoSuchAlgorithmException {
        for (Provider provider : Security.getProviders()) {
            if (!provider.getName().equals(Ct25519Provider.NAME)
                    && provider.getService(type, algorithm) != null) {
                return provider;
            }
        }
        throw new NoSuchAlgorithmException(
                "ct25519 leaves this to another provider of "
                        + type
                        + "."
                        + algorithm
                        + ", and there is none");
    }

    static KeyFactory keyFactory(String algorithm) throws NoSuchAlgorithmException {
        return KeyFactory.getInstance(algorithm, of("KeyFactory", algorithm));
    }
}
