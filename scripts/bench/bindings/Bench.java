import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.Security;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.crypto.KeyAgreement;

/** The Java contestants. __main__.py describes the arguments and the output. */
final class Bench {
    private static final int INPUTS = 64;
    private static final int WARM_UP_PASSES = 300;
    private static final long WARM_UP_NANOSECONDS = 1_500_000_000L;
    private static final List<String> OPERATIONS =
            List.of("X25519 key", "X25519 shared", "Ed25519 key", "sign", "verify, cofactorless");

    /** Keeps the compiler from dropping a result. */
    static Object sink;

    private interface Call {
        Object on(int input) throws GeneralSecurityException;
    }

    private interface Pass {
        void run() throws GeneralSecurityException;
    }

    private Bench() {}

    private static native int baseline(String operation);

    private static byte[] filled(int length, int value) {
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) value);
        return bytes;
    }

    /** The key pair of an input, in the provider's own classes if it has a factory for them. */
    private static KeyPair pair(Provider provider, String curve, int input)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(curve, "SunEC");
        generator.initialize(
                255,
                new SecureRandom() {
                    private static final long serialVersionUID = 1L;

                    @Override
                    public void nextBytes(byte[] bytes) {
                        Arrays.fill(bytes, (byte) input);
                    }
                });
        KeyPair pair = generator.generateKeyPair();
        if (provider.getService("KeyFactory", curve) == null) {
            return pair;
        }
        KeyFactory factory = KeyFactory.getInstance(curve, provider);
        return new KeyPair(
                factory.generatePublic(new X509EncodedKeySpec(pair.getPublic().getEncoded())),
                factory.generatePrivate(new PKCS8EncodedKeySpec(pair.getPrivate().getEncoded())));
    }

    /**
     * Engines are made once and initialised for each call. Null if the provider lacks the
     * operation.
     */
    private static Call call(Provider provider, String operation) throws GeneralSecurityException {
        String curve = operation.startsWith("X25519") ? "X25519" : "Ed25519";
        if (provider.getService("KeyPairGenerator", curve) == null) {
            return null;
        }
        if (operation.endsWith("key")) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(curve, provider);
            return i -> generator.generateKeyPair();
        }
        KeyPair[] pairs = new KeyPair[INPUTS];
        byte[][] messages = new byte[INPUTS][];
        for (int i = 0; i < INPUTS; i++) {
            pairs[i] = pair(provider, curve, i);
            messages[i] = filled(64, i);
        }
        if (curve.equals("X25519")) {
            KeyAgreement agreement = KeyAgreement.getInstance(curve, provider);
            return i -> {
                agreement.init(pairs[i].getPrivate());
                agreement.doPhase(pairs[(i + 1) % INPUTS].getPublic(), true);
                return agreement.generateSecret();
            };
        }
        Signature engine = Signature.getInstance(curve, provider);
        Call sign =
                i -> {
                    engine.initSign(pairs[i].getPrivate());
                    engine.update(messages[i]);
                    return engine.sign();
                };
        byte[][] signatures = new byte[INPUTS][];
        for (int i = 0; i < INPUTS; i++) {
            signatures[i] = (byte[]) sign.on(i);
        }
        return operation.equals("sign")
                ? sign
                : i -> {
                    engine.initVerify(pairs[i].getPublic());
                    engine.update(messages[i]);
                    if (!engine.verify(signatures[i])) {
                        throw new SignatureException(provider + " refused a valid signature");
                    }
                    return null;
                };
    }

    private static Map<String, Pass> passes(Map<String, Provider> providers, String operation)
            throws GeneralSecurityException {
        Map<String, Pass> passes = new LinkedHashMap<>();
        passes.put(
                "C",
                () -> {
                    if (baseline(operation) != 0) {
                        throw new GeneralSecurityException("the baseline failed");
                    }
                });
        for (Map.Entry<String, Provider> entry : providers.entrySet()) {
            Call call = call(entry.getValue(), operation);
            if (call != null) {
                passes.put(
                        entry.getKey(),
                        () -> {
                            for (int i = 0; i < INPUTS; i++) {
                                sink = call.on(i);
                            }
                        });
            }
        }
        return passes;
    }

    public static void main(String[] arguments) throws GeneralSecurityException {
        Map<String, Provider> providers = new LinkedHashMap<>();
        providers.put("ct25519", new ct25519.Ct25519Provider());
        providers.put(
                "ACCP", com.amazon.corretto.crypto.provider.AmazonCorrettoCryptoProvider.INSTANCE);
        providers.put("SunEC", Security.getProvider("SunEC"));
        ct25519.Ct25519Provider.backend(); // loads the library that the baseline needs
        System.load(arguments[1]);

        for (String operation : OPERATIONS) {
            List<Map.Entry<String, Pass>> order =
                    new ArrayList<>(passes(providers, operation).entrySet());
            for (Map.Entry<String, Pass> entry : order) {
                long end = System.nanoTime() + WARM_UP_NANOSECONDS;
                for (int i = 0; i < WARM_UP_PASSES && System.nanoTime() < end; i++) {
                    entry.getValue().run();
                }
            }
            StringBuilder lines = new StringBuilder();
            for (int round = Integer.parseInt(arguments[0]); round > 0; round--) {
                for (Map.Entry<String, Pass> entry : order) {
                    entry.getValue().run();
                    long started = System.nanoTime();
                    entry.getValue().run();
                    long took = System.nanoTime() - started;
                    lines.append(String.join("\t", operation, entry.getKey(), took + "\n"));
                }
                Collections.rotate(order, 1);
            }
            System.out.print(lines);
        }
    }
}
