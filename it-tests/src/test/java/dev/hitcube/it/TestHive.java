package dev.hitcube.it;

import dev.hitcube.runner.Installation;
import dev.hitcube.runner.embedded.EmbeddedHive;
import dev.hitcube.runner.export.Values;
import dev.hitcube.runner.hive.Functions;
import dev.hitcube.runner.hive.HiveServer;
import dev.hitcube.runner.hive.HiveSession;
import dev.hitcube.runner.hive.RemoteHive;
import dev.hitcube.runner.hive.Row;
import dev.hitcube.runner.hive.Statements;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A real HiveServer2 4.0.1 on loopback, in a child JVM, with hitcube's jar on its class path. To run one test:
 *
 * <pre>mvn -B -q -Dquick -pl it-tests -am verify -Dit=SqlIT</pre>
 *
 * <p>The tests in one JVM share {@link #shared()}, so each uses a database of its own.
 * Each server's log is {@code it-tests/target/hive/NAME/hive.log}.
 */
public final class TestHive implements AutoCloseable {
    private static TestHive shared;

    private final HiveServer engine;
    private final HiveSession session;

    private TestHive(HiveServer engine) {
        this.engine = engine;
        this.session = newSession();
    }

    /** Started on first use. It stops when the tests' JVM does; do not close it. */
    public static synchronized TestHive shared() {
        if (shared == null) {
            shared = start();
        }
        return shared;
    }

    /** A server of the caller's own, with JVM options such as {@code -Duser.timezone=Asia/Tokyo} or {@code -Xmx1g}. */
    public static TestHive start(String... jvmOptions) {
        return startOn(newFolder("hive"), jvmOptions);
    }

    /** The same, on a state folder that may have been used before. */
    public static TestHive startOn(Path state, String... jvmOptions) {
        return new TestHive(EmbeddedHive.start(state, List.of(jvmOptions)));
    }

    /** A server that is running already, asks for no password, and sees this machine's files. */
    public static TestHive at(String url) {
        return new TestHive(new RemoteHive(url, "none"));
    }

    /** A new folder under {@code it-tests/target}, which is kept for a look after a failure. */
    public static Path newFolder(String kind) {
        try {
            Path parent = Installation.home().resolve("it-tests/target").resolve(kind);
            return Files.createTempDirectory(Files.createDirectories(parent), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String url() {
        return engine.url();
    }

    public String password() {
        return engine.password();
    }

    public long pid() {
        return ((EmbeddedHive) engine).pid();
    }

    /** The server as {@code --jdbc} sees it. */
    public HiveServer asRemote() {
        return new RemoteHive(url(), password());
    }

    /** The session that the methods below use. Undo any {@code SET} or {@code USE}, or take a new session. */
    public HiveSession session() {
        return session;
    }

    /** A session of the caller's own, with hitcube's functions. */
    public HiveSession newSession() {
        HiveSession opened = HiveSession.open(engine, note -> {});
        if (!engine.isEmbedded()) {
            opened.setUp("ADD JAR " + Installation.hiveJar().toUri());
        }
        Functions.register(opened);
        return opened;
    }

    /** Runs statements separated by semicolons. */
    public void execute(String script) {
        Statements.split(script).forEach(session::execute);
    }

    public List<Row> rows(String query) {
        return session.rows(query);
    }

    /** Each row as its values joined with {@code |}, as in {@code a|1.5|NULL}. */
    public List<String> lines(String query) {
        return lines(session, query);
    }

    public static List<String> lines(HiveSession session, String query) {
        return session.rows(query).stream()
                .map(row -> row.values().stream()
                        .map(value -> value == null ? "NULL" : Values.text(value))
                        .collect(Collectors.joining("|")))
                .toList();
    }

    /** Runs {@code reportgen} in this JVM against this server: {@code --jdbc} and the password are added. */
    public Outcome reportgen(Object... arguments) {
        return cli(arguments).run();
    }

    /** The same command, to be run or started as the test likes. */
    public Cli cli(Object... arguments) {
        return Cli.reportgen(arguments).with("--jdbc", url()).environment("HITCUBE_PASSWORD", password());
    }

    /** Runs {@code beeline -f script} against this server. Options are such as {@code --hivevar}, {@code a=b}. */
    public Outcome beeline(Path script, String... options) {
        return Beeline.run(url(), password(), script, options);
    }

    @Override
    public void close() {
        engine.close();
        session.close();
    }
}
