package ct25519;

/**
 * The library, through jni.c. No array may be null but a context. A {@code secret} is an address
 * from {@link #allocate}, which only {@link Secret} holds. An {@code out} receives the result.
 */
final class Native {
    private Native() {}

    static native long allocate();

    /** Wipes the secret too. */
    static native void free(long secret);

    static native void write(long secret, byte[] bytes);

    /** False if the operating system gives no randomness. */
    static native boolean randomize(long secret);

    static native void read(long secret, byte[] out);

    static native void x25519Public(long secret, byte[] out);

    /** False if the peer's key has small order. */
    static native boolean x25519(long secret, byte[] peer, byte[] out);

    /** Makes the secret ready to sign, and gives its public key. */
    static native void ed25519Expand(long secret, byte[] out);

    /** False if the library refuses the context's length. */
    static native boolean ed25519Sign(
            long secret, byte[] message, int length, byte[] context, boolean prehashed, byte[] out);

    static native boolean ed25519Verify(
            int rules,
            byte[] signature,
            byte[] key,
            byte[] message,
            int length,
            byte[] context,
            boolean prehashed);

    static native boolean isOnCurve(byte[] point);

    static native String backend();
}
