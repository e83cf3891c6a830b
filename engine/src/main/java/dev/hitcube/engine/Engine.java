package dev.hitcube.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.Writer;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.conf.HiveConf.ConfVars;
import org.apache.hadoop.service.launcher.IrqHandler;
import org.apache.hive.service.server.HiveServer2;
import org.slf4j.LoggerFactory;

/**
 * The embedded Hive's process. Its parent starts it in an empty working directory, names the state folder in the
 * property {@code hitcube.state}, and writes a password as the first line of standard input. The engine answers with
 * its port on standard output, and serves until standard input ends, which it also does when the parent dies.
 */
public final class Engine {
    private Engine() {}

    public static void main(String[] arguments) {
        PrintStream toParent = System.out;
        System.setOut(System.err);
        try (FileChannel lock = FileChannel.open(stateFolder().resolve("engine.lock"), CREATE, WRITE)) {
            BufferedReader fromParent = new BufferedReader(new InputStreamReader(System.in, UTF_8));
            OneTimePassword.set(fromParent.readLine());
            Thread orphanWatch = haltAtEndOf(fromParent);
            leaveSignalsToParent();
            // The engine of a command that was killed a moment ago may not have gone yet.
            lock.lock();
            toParent.println("port " + serve());
            toParent.flush();
            orphanWatch.join();
        } catch (Throwable e) {
            LoggerFactory.getLogger(Engine.class).error("The embedded Hive could not start", e);
            Runtime.getRuntime().halt(1);
        }
    }

    static Path stateFolder() {
        return Path.of(System.getProperty("hitcube.state"));
    }

    private static int serve() throws IOException {
        System.setProperty("derby.system.home", stateFolder().toString());
        System.setProperty("derby.stream.error.field", "java.lang.System.err");
        System.setProperty("derby.language.statementCacheSize", "1000");
        HiveConf conf = new HiveConf();
        conf.setInt("hitcube.decode.threads", Runtime.getRuntime().availableProcessors());
        conf.setVar(ConfVars.HIVE_SERVER2_AUTHENTICATION, "CUSTOM");
        // Tez copies "Hive's jar" for every task, though all is on the class path here. The pom says more.
        conf.setVar(
                ConfVars.HIVE_JAR,
                Files.createFile(Path.of("empty.jar")).toAbsolutePath().toString());
        int port = freePort();
        conf.setIntVar(ConfVars.HIVE_SERVER2_THRIFT_PORT, port);
        HiveServer2 server = new HiveServer2();
        server.init(conf);
        server.start();
        return port;
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    /** Ctrl-C reaches the whole process group, and the parent still needs the engine to cancel and clean up. */
    private static void leaveSignalsToParent() {
        for (String signal : List.of(IrqHandler.CONTROL_C, IrqHandler.SIGTERM)) {
            new IrqHandler(signal, _ -> {}).bind();
        }
    }

    private static Thread haltAtEndOf(BufferedReader fromParent) {
        Thread thread = new Thread(
                () -> {
                    try {
                        fromParent.transferTo(Writer.nullWriter());
                    } catch (IOException e) {
                        LoggerFactory.getLogger(Engine.class).warn("Lost the parent process", e);
                    }
                    // Hive's own shutdown takes seconds and saves nothing: Derby has logged every commit.
                    Runtime.getRuntime().halt(0);
                },
                "parent-watch");
        thread.start();
        return thread;
    }
}
