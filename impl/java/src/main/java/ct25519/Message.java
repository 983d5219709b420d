package ct25519;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SignatureException;
import java.util.Arrays;

/** What has been given to a Signature so far: the bytes themselves, or for Ed25519ph their hash. */
final class Message {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8; // of any JVM's arrays
    private static final byte[] EMPTY = {};

    private final MessageDigest hash;
    private byte[] bytes = EMPTY;
    private int length;

    Message(boolean prehash) throws SignatureException {
        try {
            hash = prehash ? MessageDigest.getInstance("SHA-512") : null;
        } catch (NoSuchAlgorithmException cause) {
            throw new SignatureException(cause);
        }
    }

    void add(byte[] data, int offset, int count) throws SignatureException {
        if (hash != null) {
            hash.update(data, offset, count);
            return;
        }
        if (count > MAX_LENGTH - length) {
            throw new SignatureException(
                    "Ed25519 holds the whole message, which must be under 2 GiB; Ed25519ph has no"
                            + " limit");
        }
        if (length + count > bytes.length) {
            long doubled = Math.min(2L * bytes.length, MAX_LENGTH);
            bytes = Arrays.copyOf(bytes, (int) Math.max(length + count, doubled));
        }
        System.arraycopy(data, offset, bytes, length, count);
        length += count;
    }

    /** Ends the message. What is signed is the first {@link #length} bytes of the result. */
    byte[] finish() {
        if (hash != null) {
            bytes = hash.digest();
            length = bytes.length;
        }
        return bytes;
    }

    int length() {
        return length;
    }
}
