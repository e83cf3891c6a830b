package dev.hitcube.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.it.Child;
import dev.hitcube.it.TestHive;
import dev.hitcube.runner.Installation;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A server from one of the modules in {@code compatibility}, in a JVM that does not have hitcube's jar. */
final class Daemon implements AutoCloseable {
    private final Path folder;
    private final int port;
    private final Child process;

    /** Returns once the server listens. {@code options} end with its main class. */
    Daemon(String module, String java, String... options) throws IOException {
        folder = TestHive.newFolder(module);
        port = freePort();
        String classPath = folder + File.pathSeparator + classPath(module);
        List<String> command = new ArrayList<>(List.of(
                java,
                "-Xmx2g",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-Dfile.encoding=UTF-8",
                "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
                "-Dhive.async.log.enabled=false",
                "-Dhive.log.dir=" + folder,
                "-Dhive.server2.max.start.attempts=1",
                "-Dport=" + port,
                "-Dhive.server2.thrift.port=" + port));
        command.addAll(List.of(options));
        String javaHome = Path.of(java).getParent().getParent().toString();
        process = Child.start(command, folder, Map.of("CLASSPATH", classPath, "JAVA_HOME", javaHome));
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        Child.await(module + " to start", () -> hasFailed() || listens());
        assertThat(listens())
                .as("%s started, after:%n%s", module, process.err())
                .isTrue();
    }

    /** A module's classes and libraries. */
    static String classPath(String module) throws IOException {
        Path target =
                Installation.home().resolve("compatibility").resolve(module).resolve("target");
        return target.resolve("classes") + File.pathSeparator + Files.readString(target.resolve("classpath.txt"));
    }

    /** An older Java: clusters on Hive 3.1 and 4.0 run 8, and Spark 3.5 nothing after 17. */
    static String java(int version) {
        String variable = "JAVA" + version + "_HOME";
        String home = System.getenv(variable);
        assertThat(home).as("%s, the folder of a Java %d", variable, version).isNotBlank();
        return Path.of(home, "bin", "java").toString();
    }

    /** Its working directory, which is kept for a look after a failure. */
    Path folder() {
        return folder;
    }

    int port() {
        return port;
    }

    String jdbcUrl() {
        return "jdbc:hive2://localhost:" + port + "/";
    }

    @Override
    public void close() {
        List<ProcessHandle> containers = process.process().descendants().toList();
        process.close();
        containers.forEach(ProcessHandle::destroyForcibly);
    }

    private boolean hasFailed() {
        return !process.process().isAlive() || process.err().contains("Exception in thread \"main\"");
    }

    private boolean listens() {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            // With nobody listening, a socket that happens to get this very port connects to itself.
            return socket.getLocalPort() != port;
        } catch (IOException e) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
