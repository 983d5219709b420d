package ct25519;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Loads the jar's native library, through a temporary file. */
final class Loader {
    /** Why the library is not loaded, or null if it is. */
    static final Exception FAILURE = tryToLoad();

    private Loader() {}

    private static Exception tryToLoad() {
        try {
            load();
            return null;
        } catch (IOException | RuntimeException | UnsatisfiedLinkError cause) {
            return new Exception(
                    "ct25519 cannot load its native library (the property ct25519.tmpdir names the"
                            + " folder to unpack it in): "
                            + cause,
                    cause);
        }
    }

    @SuppressWarnings("restricted")
    private static void load() throws IOException {
        String system = System.getProperty("os.name").toLowerCase(Locale.ROOT);
        String platform = system + "-" + System.getProperty("os.arch").replace("amd64", "x86_64");
        try (InputStream packed =
                Loader.class.getResourceAsStream(platform + "/libct25519-jni.so")) {
            if (packed == null) {
                throw new IOException("this jar was not built for " + platform);
            }
            String folder =
                    System.getProperty("ct25519.tmpdir", System.getProperty("java.io.tmpdir"));
            // Made for its owner alone, and written in place so that it stays so.
            Path file = Files.createTempFile(Path.of(folder), "ct25519", ".so");
            try {
                Files.write(file, packed.readAllBytes());
                System.load(file.toAbsolutePath().toString());
            } finally {
                Files.delete(file);
            }
        }
    }
}
