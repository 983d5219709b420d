package ct25519;

import static ct25519.Support.OURS;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.Provider;
import java.security.Security;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** TLS 1.3 over loopback, between JSSE with this provider first and stock JSSE, each in a JVM. */
class TlsTest {
    private static final char[] PASSWORD = "password".toCharArray();

    @TempDir static Path folder;

    private static Process start(String tool, Object... arguments) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(System.getProperty("java.home") + "/bin/" + tool));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    @BeforeAll
    static void makeCertificate() throws Exception {
        String arguments =
                "-J-XX:TieredStopAtLevel=1 -genkeypair -keyalg Ed25519 -dname CN=localhost"
                        + " -keystore keys.p12 -storepass password";
        assertEquals(0, start("keytool", (Object[]) arguments.split(" ")).waitFor());
    }

    private static SSLContext context(Path keys) throws Exception {
        KeyStore store = KeyStore.getInstance(keys.toFile(), PASSWORD);
        KeyManagerFactory own = KeyManagerFactory.getInstance("SunX509");
        TrustManagerFactory trusted = TrustManagerFactory.getInstance("PKIX");
        own.init(store, PASSWORD);
        trusted.init(store);
        SSLContext context = SSLContext.getInstance("TLSv1.3");
        context.init(own.getKeyManagers(), trusted.getTrustManagers(), null);
        return context;
    }

    /** Both sides show a certificate, so both sign and verify. */
    private static void talk(SSLSocket socket, boolean asClient) throws IOException {
        try (socket) {
            socket.setSoTimeout(60_000);
            socket.setUseClientMode(asClient);
            socket.setNeedClientAuth(true);
            socket.setEnabledProtocols(new String[] {"TLSv1.3"});
            socket.getOutputStream().write(42);
            if (socket.getInputStream().read() != 42) {
                throw new IOException("the peer said something else");
            }
        }
    }

    /** The stock side. Its arguments are the port, and whether it is the client in TLS. */
    public static void main(String[] arguments) throws Exception {
        SSLSocketFactory sockets = context(Path.of("keys.p12")).getSocketFactory();
        talk(
                (SSLSocket)
                        sockets.createSocket(
                                InetAddress.getLoopbackAddress(), Integer.parseInt(arguments[0])),
                Boolean.parseBoolean(arguments[1]));
    }

    /** With SunEC removed, no code but ours can do X25519 or Ed25519 in this JVM. */
    @ParameterizedTest
    @CsvSource({"true, true", "false, true", "true, false", "false, false"})
    void handshake(boolean asClient, boolean withoutSunEc) throws Exception {
        Provider[] before = Security.getProviders();
        Security.insertProviderAt(OURS, 1);
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            SSLContext context = context(folder.resolve("keys.p12"));
            if (withoutSunEc) {
                Security.removeProvider("SunEC");
            }
            Process stock =
                    start(
                            "java",
                            "-XX:TieredStopAtLevel=1",
                            "-Djdk.tls.namedGroups=x25519",
                            "-cp",
                            System.getProperty("java.class.path"),
                            TlsTest.class.getName(),
                            listener.getLocalPort(),
                            !asClient);
            try {
                listener.setSoTimeout(60_000);
                Socket plain = listener.accept();
                talk(
                        (SSLSocket)
                                context.getSocketFactory()
                                        .createSocket(plain, null, plain.getPort(), true),
                        asClient);
                assertEquals(0, stock.waitFor());
            } finally {
                stock.destroy();
            }
        } finally {
            Stream.of(Security.getProviders())
                    .map(Provider::getName)
                    .forEach(Security::removeProvider);
            Stream.of(before).forEach(Security::addProvider);
        }
    }
}
