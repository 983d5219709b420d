package ct25519;

import static ct25519.Support.OURS;
import static ct25519.Support.agree;
import static ct25519.Support.assertAsJdk;
import static ct25519.Support.hex;
import static ct25519.Support.sign;
import static ct25519.Support.verify;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyFactory;
import java.security.Provider;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.spec.EdDSAParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The published vectors, which lie in the working directory. */
class VectorsTest {
    private static JsonElement json(String name) throws IOException {
        return JsonParser.parseString(Files.readString(Path.of(name)));
    }

    private static byte[] field(JsonElement object, String name) {
        return hex(object.getAsJsonObject().get(name).getAsString());
    }

    @Test
    void rfc7748() throws Exception {
        JsonElement vectors = json("x25519-rfc7748.json");
        for (JsonElement each : vectors.getAsJsonObject().getAsJsonArray("scalarmult")) {
            Key own = Curve.X25519.privateKey(field(each, "scalar"));
            assertArrayEquals(
                    field(each, "out"), agree(OURS, own, Curve.X25519.publicKey(field(each, "u"))));
        }
        JsonElement keys = vectors.getAsJsonObject().get("exchange");
        OwnPrivateKey a = Curve.X25519.privateKey(field(keys, "a_secret"));
        assertArrayEquals(field(keys, "a_public"), a.publicKey().raw);
        assertArrayEquals(
                field(keys, "shared"),
                agree(OURS, a, Curve.X25519.publicKey(field(keys, "b_public"))));
    }

    @Test
    void rfc8032AndItsAuthorsOtherVectors() throws Exception {
        List<String> lines = Files.readAllLines(Path.of("ed25519-sign.input"));
        assertEquals(1024, lines.size());
        for (String line : lines) {
            String[] fields = line.split(":");
            OwnPrivateKey key = Curve.ED25519.privateKey(hex(fields[0].substring(0, 64)));
            byte[] signature = hex(fields[3].substring(0, 128));
            assertArrayEquals(hex(fields[1]), key.publicKey().raw);
            assertArrayEquals(signature, sign(OURS, key, null, hex(fields[2])));
            assertTrue(
                    verify(
                            OURS,
                            Curve.ED25519.publicKey(hex(fields[1])),
                            null,
                            hex(fields[2]),
                            signature));
        }
    }

    @Test
    void rfc8032Variants() throws Exception {
        for (JsonElement each : json("ed25519-rfc8032-variants.json").getAsJsonArray()) {
            boolean prehash = each.getAsJsonObject().get("variant").getAsString().equals("ph");
            EdDSAParameterSpec variant = new EdDSAParameterSpec(prehash, field(each, "context"));
            OwnPrivateKey key = Curve.ED25519.privateKey(field(each, "seed"));
            byte[] message = field(each, "message");
            byte[] signature = field(each, "signature");
            assertArrayEquals(signature, sign(OURS, key, variant, message));
            assertTrue(verify(OURS, key.publicKey(), variant, message, signature));
            assertFalse(verify(OURS, key.publicKey(), null, message, signature));
        }
    }

    private static boolean verdict(Provider provider, Rules rules, JsonElement edgeCase)
            throws GeneralSecurityException {
        byte[] encoded = Curve.join(Curve.ED25519.publicPrefix, field(edgeCase, "key"));
        PublicKey key =
                KeyFactory.getInstance("Ed25519", provider)
                        .generatePublic(new X509EncodedKeySpec(encoded));
        byte[] message =
                edgeCase.getAsJsonObject()
                        .get("msg")
                        .getAsString()
                        .getBytes(StandardCharsets.UTF_8);
        return verify(provider, key, rules, message, field(edgeCase, "sig"));
    }

    /** The verdict that follows from the flags of an edge case. */
    private static boolean accepts(Rules rules, JsonElement edgeCase) {
        String flags = String.valueOf(edgeCase.getAsJsonObject().get("flags"));
        List<String> refused =
                switch (rules) {
                    case DEFAULT -> List.of("non_canonical", "low_order_A");
                    case ZIP215 -> List.of();
                    case OPENSSL -> List.of("non_canonical_R", "low_order_residue");
                    case LIBSODIUM ->
                            List.of(
                                    "non_canonical",
                                    "low_order_A",
                                    "low_order_R",
                                    "low_order_residue");
                };
        // A hash of other bytes than those given matters only if A has a large component.
        boolean wrongHash = flags.contains("reencoded_k") && !flags.contains("low_order_A");
        return !wrongHash && refused.stream().noneMatch(flags::contains);
    }

    @Test
    void edgeCasesUnderEachRuleSet() throws Exception {
        int[] accepted = new int[4];
        for (JsonElement edgeCase : json("ed25519-edge-cases.json").getAsJsonArray()) {
            for (Rules rules : Rules.values()) {
                boolean verdict = verdict(OURS, rules, edgeCase);
                assertEquals(accepts(rules, edgeCase), verdict, () -> rules + " " + edgeCase);
                accepted[rules.ordinal()] += verdict ? 1 : 0;
            }
        }
        assertArrayEquals(new int[] {212, 826, 208, 43}, accepted);
    }

    @Test
    void edgeCasesGiveTheJdksVerdictsAndExceptions() throws Exception {
        Set<Object> outcomes = new HashSet<>();
        for (JsonElement edgeCase : json("ed25519-edge-cases.json").getAsJsonArray()) {
            outcomes.add(assertAsJdk(provider -> verdict(provider, null, edgeCase)));
        }
        assertEquals(
                Set.of(true, false, InvalidKeyException.class, SignatureException.class), outcomes);
    }
}
