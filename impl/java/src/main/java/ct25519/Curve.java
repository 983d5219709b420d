package ct25519;

import java.security.InvalidKeyException;
import java.security.Key;
import java.security.PrivateKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.EdECPublicKey;
import java.security.interfaces.XECPrivateKey;
import java.security.interfaces.XECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.EdECPublicKeySpec;
import java.security.spec.KeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;

/** What differs between X25519 and Ed25519 keys: their names, encodings, classes and specs. */
enum Curve {
    X25519(NamedParameterSpec.X25519, NamedParameterSpec.X448, "XDH", 110) {
        @Override
        OwnPublicKey publicKey(byte[] raw) {
            return new XdhPublicKey(raw);
        }

        @Override
        OwnPrivateKey privateKey(Secret secret) {
            return new XdhPrivateKey(secret);
        }

        @Override
        KeySpec specOf(Key key) {
            if (key instanceof XECPublicKey xec && isNamedBy(xec.getParams())) {
                return new XECPublicKeySpec(spec, xec.getU());
            }
            return key instanceof XECPrivateKey xec && isNamedBy(xec.getParams())
                    ? wrap(xec.getScalar(), raw -> new XECPrivateKeySpec(spec, raw))
                    : null;
        }

        @Override
        byte[] rawPublic(KeySpec given) {
            return given instanceof XECPublicKeySpec xec && isNamedBy(xec.getParams())
                    ? Coordinates.encodeU(xec.getU())
                    : null;
        }

        @Override
        byte[] rawPrivate(KeySpec given) {
            return given instanceof XECPrivateKeySpec xec && isNamedBy(xec.getParams())
                    ? xec.getScalar()
                    : null;
        }
    },

    ED25519(NamedParameterSpec.ED25519, NamedParameterSpec.ED448, "EdDSA", 112) {
        @Override
        OwnPublicKey publicKey(byte[] raw) {
            return new EdPublicKey(raw, false);
        }

        @Override
        OwnPrivateKey privateKey(Secret secret) {
            return new EdPrivateKey(secret);
        }

        @Override
        KeySpec specOf(Key key) {
            if (key instanceof EdECPublicKey ed && isNamedBy(ed.getParams())) {
                return new EdECPublicKeySpec(spec, ed.getPoint());
            }
            return key instanceof EdECPrivateKey ed && isNamedBy(ed.getParams())
                    ? wrap(ed.getBytes(), raw -> new EdECPrivateKeySpec(spec, raw))
                    : null;
        }

        @Override
        byte[] rawPublic(KeySpec given) {
            return given instanceof EdECPublicKeySpec ed && isNamedBy(ed.getParams())
                    ? Coordinates.encodePoint(ed.getPoint())
                    : null;
        }

        @Override
        byte[] rawPrivate(KeySpec given) {
            return given instanceof EdECPrivateKeySpec ed && isNamedBy(ed.getParams())
                    ? ed.getBytes()
                    : null;
        }
    };

    final NamedParameterSpec spec;

    /** The other curve of the family, which is left to another provider. */
    final NamedParameterSpec sibling;

    final String family;
    final String oid;

    /** All but the last 32 bytes of the usual X.509 and PKCS#8 encodings (RFC 8410). */
    final byte[] publicPrefix;

    final byte[] privatePrefix;

    Curve(NamedParameterSpec spec, NamedParameterSpec sibling, String family, int arc) {
        this.spec = spec;
        this.sibling = sibling;
        this.family = family;
        oid = "1.3.101." + arc;
        String algorithm = "300506032b65" + Integer.toHexString(arc);
        publicPrefix = HexFormat.of().parseHex("302a" + algorithm + "032100");
        privatePrefix = HexFormat.of().parseHex("302e020100" + algorithm + "04220420");
    }

    abstract OwnPublicKey publicKey(byte[] raw);

    abstract OwnPrivateKey privateKey(Secret secret);

    /** Wipes the array. */
    OwnPrivateKey privateKey(byte[] raw) {
        return privateKey(Secret.take(raw));
    }

    /** The JDK's spec of any provider's key on this curve; null for others, and for hidden keys. */
    abstract KeySpec specOf(Key key);

    /** The bytes in such a spec, or null. */
    abstract byte[] rawPublic(KeySpec given);

    /** The same, of any length. */
    abstract byte[] rawPrivate(KeySpec given);

    boolean isNamedBy(AlgorithmParameterSpec given) {
        return names(given, spec);
    }

    /** Whether a service of this name hands the parameters on: only the family's does. */
    boolean forwards(String service, AlgorithmParameterSpec given) {
        return service.equals(family) && names(given, sibling);
    }

    /** Our key from a spec, or null unless that is of this curve and in a usual form. */
    OwnPublicKey parsePublic(KeySpec given) {
        byte[] raw =
                given instanceof X509EncodedKeySpec x509
                        ? after(publicPrefix, x509.getEncoded())
                        : rawPublic(given);
        return raw == null ? null : publicKey(raw);
    }

    OwnPrivateKey parsePrivate(KeySpec given) {
        byte[] raw =
                given instanceof PKCS8EncodedKeySpec pkcs8
                        ? after(privatePrefix, pkcs8.getEncoded())
                        : rawPrivate(given);
        return raw == null || raw.length != 32 ? null : privateKey(raw);
    }

    /** Our form of any provider's key, or null if it has none on this curve. */
    OwnPublicKey adoptPublic(Key key) {
        return key instanceof OwnPublicKey own && own.curve == this
                ? own
                : parsePublic(specOf(key));
    }

    OwnPrivateKey adoptPrivate(Key key) throws InvalidKeyException {
        if (key instanceof PrivateKey secret && secret.isDestroyed()) {
            throw new InvalidKeyException("This key has been destroyed");
        }
        return key instanceof OwnPrivateKey own && own.curve == this
                ? own
                : parsePrivate(specOf(key));
    }

    /** For a key that could not be adopted. */
    InvalidKeyException unsupported(Key key) {
        String given = key == null ? "null" : key.getClass().getName();
        return new InvalidKeyException(
                "Unsupported key: not a readable "
                        + spec.getName()
                        + " key of the kind needed, but "
                        + given);
    }

    static byte[] join(byte[] prefix, byte[] raw) {
        byte[] encoded = Arrays.copyOf(prefix, prefix.length + raw.length);
        System.arraycopy(raw, 0, encoded, prefix.length, raw.length);
        return encoded;
    }

    /** The 32 bytes that follow the prefix, or null. Wipes the encoding. */
    private static byte[] after(byte[] prefix, byte[] encoded) {
        int start = prefix.length;
        boolean fits =
                encoded.length == start + 32 && Arrays.equals(prefix, 0, start, encoded, 0, start);
        byte[] raw = fits ? Arrays.copyOfRange(encoded, start, encoded.length) : null;
        Arrays.fill(encoded, (byte) 0);
        return raw;
    }

    private static boolean names(AlgorithmParameterSpec given, NamedParameterSpec wanted) {
        return given instanceof NamedParameterSpec named
                && named.getName().equalsIgnoreCase(wanted.getName());
    }

    /** The bytes are not wiped: another provider's key may have lent its own array. */
    private static KeySpec wrap(Optional<byte[]> bytes, Function<byte[], KeySpec> toSpec) {
        return bytes.map(toSpec).orElse(null);
    }
}
