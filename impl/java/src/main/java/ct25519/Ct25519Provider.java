package ct25519;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.util.List;
import java.util.function.Supplier;

/**
 * The provider named {@code ct25519}: X25519 and Ed25519 under the JDK's names.
 *
 * <pre>{@code Security.insertProviderAt(new Ct25519Provider(), 1);}</pre>
 *
 * <p>Where the native library cannot be loaded, its services refuse to start and the JCA goes on to
 * the next provider. {@link #backend} gives the cause.
 */
public final class Ct25519Provider extends Provider {
    /** The provider's name. */
    public static final String NAME = "ct25519";

    private static final long serialVersionUID = 1L;

    /** Makes the provider. The native library is loaded on first use. */
    public Ct25519Provider() {
        super(NAME, "0.1.0", "Fast, constant-time X25519 and Ed25519");
        for (Curve curve : Curve.values()) {
            for (String name : List.of(curve.spec.getName(), curve.family)) {
                List<String> aliases =
                        name.equals(curve.family)
                                ? List.of()
                                : List.of(curve.oid, "OID." + curve.oid);
                offer("KeyPairGenerator", name, aliases, () -> new PairGenerator(curve, name));
                offer("KeyFactory", name, aliases, () -> new KeyConverter(curve, name));
                if (curve == Curve.X25519) {
                    offer("KeyAgreement", name, aliases, () -> new XdhAgreement(name));
                } else {
                    offer("Signature", name, aliases, () -> new EdSignature(name));
                }
            }
        }
    }

    /**
     * Names the library's backend, which is the best for this CPU.
     *
     * @return a name such as {@code x86_64_avx2}
     * @throws ProviderException if the native library cannot be loaded
     */
    public static String backend() {
        if (Loader.FAILURE != null) {
            throw new ProviderException(Loader.FAILURE.getMessage(), Loader.FAILURE);
        }
        return Native.backend();
    }

    private void offer(String type, String name, List<String> aliases, Supplier<Object> maker) {
        String className = maker.get().getClass().getName();
        putService(
                new Service(this, type, name, className, aliases, null) {
                    @Override
                    public Object newInstance(Object parameter) throws NoSuchAlgorithmException {
                        if (Loader.FAILURE != null) {
                            throw new NoSuchAlgorithmException(
                                    Loader.FAILURE.getMessage(), Loader.FAILURE);
                        }
                        return maker.get();
                    }
                });
    }
}
