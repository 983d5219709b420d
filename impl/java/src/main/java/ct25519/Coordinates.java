package ct25519;

import java.math.BigInteger;
import java.security.spec.EdECPoint;

/** Between the library's little-endian bytes and the JDK's numbers. For public values only. */
final class Coordinates {
    private static final BigInteger P =
            BigInteger.ONE.shiftLeft(255).subtract(BigInteger.valueOf(19));
    private static final BigInteger ORDER =
            BigInteger.ONE
                    .shiftLeft(252)
                    .add(new BigInteger("14def9dea2f79cd65812631a5cf5d3ed", 16));

    private Coordinates() {}

    static BigInteger decodeU(byte[] raw) {
        return number(raw, 0).clearBit(255);
    }

    static byte[] encodeU(BigInteger u) {
        return bytes(u.mod(P));
    }

    static EdECPoint decodePoint(byte[] raw) {
        return new EdECPoint(raw[31] < 0, decodeU(raw));
    }

    /** Null if y does not fit. */
    static byte[] encodePoint(EdECPoint point) {
        BigInteger y = point.getY();
        if (y.signum() < 0 || y.bitLength() > 255) {
            return null;
        }
        return bytes(point.isXOdd() ? y.setBit(255) : y);
    }

    /** Whether the first 32 bytes are the one right encoding of a point, as the JDK demands. */
    static boolean isCanonicalPoint(byte[] raw) {
        EdECPoint point = decodePoint(raw);
        BigInteger y = point.getY();
        boolean xIsZero = y.equals(BigInteger.ONE) || y.add(BigInteger.ONE).equals(P);
        return y.compareTo(P) < 0 && !(xIsZero && point.isXOdd()) && Native.isOnCurve(raw);
    }

    static boolean hasCanonicalS(byte[] signature) {
        return number(signature, 32).compareTo(ORDER) < 0;
    }

    private static BigInteger number(byte[] raw, int start) {
        byte[] bigEndian = new byte[32];
        for (int i = 0; i < 32; i++) {
            bigEndian[31 - i] = raw[start + i];
        }
        return new BigInteger(1, bigEndian);
    }

    private static byte[] bytes(BigInteger number) {
        byte[] bigEndian = number.toByteArray();
        byte[] raw = new byte[32];
        for (int i = 0; i < Math.min(32, bigEndian.length); i++) {
            raw[i] = bigEndian[bigEndian.length - 1 - i];
        }
        return raw;
    }
}
