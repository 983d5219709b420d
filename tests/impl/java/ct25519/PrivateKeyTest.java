package ct25519;

import static ct25519.Support.OURS;
import static ct25519.Support.pair;
import static ct25519.Support.sign;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.lang.ref.Reference;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.spec.InvalidKeySpecException;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;

class PrivateKeyTest {
    @Test
    void aDestroyedKeyRefusesEveryUse() throws Exception {
        PrivateKey signing = pair(OURS, "Ed25519", 0).getPrivate();
        KeyPair exchanging = pair(OURS, "X25519", 0);
        Signature signer = Signature.getInstance("Ed25519", OURS);
        KeyAgreement agreement = KeyAgreement.getInstance("X25519", OURS);
        signer.initSign(signing);
        agreement.init(exchanging.getPrivate());

        for (PrivateKey key : List.of(signing, exchanging.getPrivate())) {
            Set<Key> set = new HashSet<>(Set.of(key));
            assertFalse(key.isDestroyed());
            key.destroy();
            key.destroy();
            assertTrue(key.isDestroyed() && set.remove(key));
            assertThrows(IllegalStateException.class, key::getEncoded);
            KeyFactory factory = KeyFactory.getInstance(key.getAlgorithm(), OURS);
            assertThrows(InvalidKeyException.class, () -> factory.translateKey(key));
            assertThrows(
                    InvalidKeySpecException.class,
                    () -> factory.getKeySpec(key, PKCS8EncodedKeySpec.class));
            assertThrows(
                    NotSerializableException.class,
                    () -> new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(key));
        }
        assertThrows(SignatureException.class, signer::sign);
        assertThrows(InvalidKeyException.class, () -> signer.initSign(signing));
        assertThrows(
                IllegalStateException.class, () -> agreement.doPhase(exchanging.getPublic(), true));
        assertThrows(InvalidKeyException.class, () -> agreement.init(exchanging.getPrivate()));
    }

    @Test
    void destroyingWaitsForASignatureInProgress() throws Exception {
        byte[] message = new byte[1 << 18];
        for (int i = 0; i < 20; i++) {
            PrivateKey key = pair(OURS, "Ed25519", i).getPrivate();
            byte[] expected = sign(OURS, key, null, message);
            CountDownLatch running = new CountDownLatch(1);
            FutureTask<Void> signing =
                    new FutureTask<>(
                            () -> {
                                while (true) {
                                    running.countDown();
                                    assertArrayEquals(expected, sign(OURS, key, null, message));
                                }
                            });
            new Thread(signing).start();
            running.await();
            Thread.sleep(2);
            key.destroy();
            assertInstanceOf(
                    GeneralSecurityException.class,
                    assertThrows(ExecutionException.class, signing::get).getCause());
        }
    }

    @Test
    void generatedKeysAreFresh() throws Exception {
        for (String curve : List.of("X25519", "Ed25519")) {
            KeyPairGenerator generator = KeyPairGenerator.getInstance(curve, OURS);
            assertNotEquals(
                    generator.generateKeyPair().getPublic(),
                    generator.generateKeyPair().getPublic());
        }
    }

    /** The allocator reuses the first 16 bytes of a freed block, so only the others can tell. */
    private static boolean stillHolds(long address, byte[] raw) {
        byte[] found = new byte[32];
        Native.read(address, found);
        return Arrays.equals(found, 16, 32, raw, 16, 32);
    }

    @Test
    void destroyAndTheCleanerWipeTheMemory() throws Exception {
        for (boolean explicitly : new boolean[] {true, false}) {
            OwnPrivateKey key = (OwnPrivateKey) pair(OURS, "Ed25519", 99).getPrivate();
            byte[] raw = key.raw();
            long[] address = new long[1];
            key.secret.run(lent -> address[0] = lent);
            assertTrue(stillHolds(address[0], raw));
            if (explicitly) {
                key.destroy();
            } else {
                Reference.reachabilityFence(key);
                key = null;
                for (int i = 0; i < 200 && stillHolds(address[0], raw); i++) {
                    System.gc();
                    Thread.sleep(50);
                }
            }
            assertFalse(stillHolds(address[0], raw));
        }
    }
}
