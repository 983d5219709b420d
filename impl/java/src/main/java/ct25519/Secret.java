package ct25519;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.security.ProviderException;
import java.util.Arrays;
import java.util.concurrent.locks.StampedLock;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

/**
 * A private key in native memory, where the garbage collector makes no copies of it. It is wiped by
 * {@link #destroy}, or else by a cleaner once it is unreachable.
 */
final class Secret {
    private static final Cleaner CLEANER = Cleaner.create();

    private final long address;
    private final Cleaner.Cleanable cleanable;

    /** Wiping waits for every use: a signature made with half a key could reveal the rest. */
    private final StampedLock lock = new StampedLock();

    private volatile boolean destroyed;

    private Secret() {
        long allocated = Native.allocate();
        address = allocated;
        cleanable = CLEANER.register(this, () -> Native.free(allocated));
    }

    /** Copies 32 bytes, and wipes the array. */
    static Secret take(byte[] bytes) {
        Secret made = new Secret();
        made.run(secret -> Native.write(secret, bytes));
        Arrays.fill(bytes, (byte) 0);
        return made;
    }

    /** From the operating system's randomness, which never passes through the heap. */
    static Secret random() {
        Secret made = new Secret();
        if (!made.call(Native::randomize)) {
            throw new ProviderException("The operating system gave no randomness");
        }
        return made;
    }

    /** Lends the address to a native call. Throws IllegalStateException after {@link #destroy}. */
    boolean call(LongPredicate action) {
        long stamp = lock.readLock();
        try {
            if (destroyed) {
                throw new IllegalStateException("This key has been destroyed");
            }
            return action.test(address);
        } finally {
            lock.unlockRead(stamp);
            Reference.reachabilityFence(this);
        }
    }

    /** As {@link #call}, for a call that cannot fail. */
    void run(LongConsumer action) {
        call(
                secret -> {
                    action.accept(secret);
                    return true;
                });
    }

    void destroy() {
        destroyed = true; // first, so that a stream of new uses cannot keep the lock
        long stamp = lock.writeLock();
        try {
            cleanable.clean();
        } finally {
            lock.unlockWrite(stamp);
        }
    }

    boolean isDestroyed() {
        return destroyed;
    }
}
