package ct25519;

import java.security.AlgorithmParameters;
import java.security.InvalidAlgorithmParameterException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.Key;
import java.security.NoSuchAlgorithmException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.Signature;
import java.security.SignatureException;
import java.security.SignatureSpi;
import java.security.interfaces.EdECKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.EdDSAParameterSpec;

/** The Signature: Ed25519, and with an EdDSAParameterSpec Ed25519ctx and Ed25519ph. */
final class EdSignature extends SignatureSpi {
    private static final Curve CURVE = Curve.ED25519;
    private static final EdDSAParameterSpec PLAIN = new EdDSAParameterSpec(false);

    private final String name;
    private EdDSAParameterSpec variant = PLAIN;

    /** Null for the JDK's own: those of OpenSSL, with canonical keys only. */
    private Rules rules;

    /** One of our own, or an Ed448 key. */
    private Key key;

    /** Null between messages. */
    private Message message;

    /**
     * Another provider's Signature, for what the library lacks: Ed448, and Ed25519ctx with an empty
     * context, which RFC 8032 advises against and the JDK allows.
     */
    private Signature forwarded;

    EdSignature(String name) {
        this.name = name;
    }

    @Override
    protected void engineInitSign(PrivateKey given) throws InvalidKeyException {
        start(given, CURVE.adoptPrivate(given));
    }

    @Override
    protected void engineInitVerify(PublicKey given) throws InvalidKeyException {
        EdPublicKey adopted = (EdPublicKey) CURVE.adoptPublic(given);
        if (adopted != null && rules == null && !adopted.isCanonical()) {
            throw new InvalidKeyException("Invalid point");
        }
        start(given, adopted);
    }

    private void start(Key given, Key adopted) throws InvalidKeyException {
        if (adopted == null
                && !(given instanceof EdECKey ed && CURVE.forwards(name, ed.getParams()))) {
            throw CURVE.unsupported(given);
        }
        try {
            choose(adopted == null ? given : adopted, variant, rules);
        } catch (NoSuchAlgorithmException | InvalidAlgorithmParameterException cause) {
            throw new InvalidKeyException(cause);
        }
        message = null;
    }

    @Override
    protected void engineSetParameter(AlgorithmParameterSpec given)
            throws InvalidAlgorithmParameterException {
        if (given == null) {
            return;
        }
        if (!(given instanceof EdDSAParameterSpec || given instanceof Rules)) {
            throw new InvalidAlgorithmParameterException(
                    "Only EdDSAParameterSpec and ct25519.Rules are supported");
        }
        if (message != null) {
            throw new InvalidParameterException(
                    "Cannot change signature parameters during operation");
        }
        try {
            choose(
                    key,
                    given instanceof EdDSAParameterSpec spec ? spec : variant,
                    given instanceof Rules chosen ? chosen : rules);
        } catch (NoSuchAlgorithmException | InvalidKeyException cause) {
            throw new InvalidAlgorithmParameterException(cause);
        }
    }

    /** Decides who does the work. Nothing changes if it throws. */
    private void choose(Key newKey, EdDSAParameterSpec newVariant, Rules newRules)
            throws NoSuchAlgorithmException,
                    InvalidKeyException,
                    InvalidAlgorithmParameterException {
        boolean isOwn = newKey instanceof EdPrivateKey || newKey instanceof EdPublicKey;
        boolean emptyContext =
                !newVariant.isPrehash()
                        && newVariant
                                .getContext()
                                .filter(context -> context.length == 0)
                                .isPresent();
        Signature other = null;
        if (newKey != null && (!isOwn || emptyContext)) {
            if (newRules != null) {
                throw new InvalidAlgorithmParameterException(
                        "ct25519.Rules apply neither to Ed448 nor to an empty context");
            }
            String algorithm = (isOwn ? CURVE.spec : CURVE.sibling).getName();
            other =
                    isOwn
                            ? Signature.getInstance(
                                    algorithm, NextProvider.of("Signature", algorithm))
                            : Signature.getInstance(algorithm);
            if (newKey instanceof PrivateKey signing) {
                other.initSign(signing);
            } else {
                other.initVerify((PublicKey) newKey);
            }
            if (newVariant != PLAIN) {
                other.setParameter(newVariant);
            }
        }
        key = newKey;
        variant = newVariant;
        rules = newRules;
        forwarded = other;
    }

    @Override
    protected void engineUpdate(byte data) throws SignatureException {
        engineUpdate(new byte[] {data}, 0, 1);
    }

    @Override
    protected void engineUpdate(byte[] data, int offset, int count) throws SignatureException {
        if (message == null) {
            message = new Message(variant.isPrehash());
        }
        if (forwarded != null) {
            forwarded.update(data, offset, count);
        } else {
            message.add(data, offset, count);
        }
    }

    /** The next message starts empty, whatever becomes of this one. */
    private Message takeMessage() throws SignatureException {
        Message taken = message == null ? new Message(variant.isPrehash()) : message;
        message = null;
        return taken;
    }

    @Override
    protected byte[] engineSign() throws SignatureException {
        Message taken = takeMessage();
        if (!(key instanceof PrivateKey signing) || signing.isDestroyed()) {
            throw new SignatureException("The private key is missing or has been destroyed");
        }
        if (forwarded != null) {
            return forwarded.sign();
        }
        byte[] bytes = taken.finish();
        byte[] context = variant.getContext().orElse(null);
        byte[] signature = new byte[64];
        try {
            if (((EdPrivateKey) key)
                    .secret.call(
                            address ->
                                    Native.ed25519Sign(
                                            address,
                                            bytes,
                                            taken.length(),
                                            context,
                                            variant.isPrehash(),
                                            signature))) {
                return signature;
            }
        } catch (IllegalStateException destroyedMeanwhile) {
            throw new SignatureException(destroyedMeanwhile);
        }
        throw new SignatureException("The context must have 1 to 255 bytes");
    }

    @Override
    protected boolean engineVerify(byte[] signature) throws SignatureException {
        Message taken = takeMessage();
        if (forwarded != null) {
            return forwarded.verify(signature);
        }
        if (!(key instanceof EdPublicKey verifying)) {
            throw new SignatureException("The public key is missing");
        }
        if (signature == null || signature.length != 64) {
            throw new SignatureException("An Ed25519 signature must have 64 bytes");
        }
        byte[] bytes = taken.finish();
        byte[] context = variant.getContext().orElse(null);
        int number = (rules == null ? Rules.OPENSSL : rules).ordinal();
        if (Native.ed25519Verify(
                number,
                signature,
                verifying.raw,
                bytes,
                taken.length(),
                context,
                variant.isPrehash())) {
            return true;
        }
        // The JDK tells a malformed signature from a wrong one.
        if (rules == null
                && !(Coordinates.hasCanonicalS(signature)
                        && Coordinates.isCanonicalPoint(signature))) {
            throw new SignatureException(
                    "The signature's R is not a valid point, or its S is too large");
        }
        return false;
    }

    @Override
    protected AlgorithmParameters engineGetParameters() {
        return null;
    }

    @Deprecated
    @Override
    protected Object engineGetParameter(String parameter) {
        throw new UnsupportedOperationException("getParameter() not supported");
    }

    @Deprecated
    @Override
    protected void engineSetParameter(String parameter, Object value) {
        throw new UnsupportedOperationException("setParameter() not supported");
    }
}
