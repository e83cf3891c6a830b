package dev.hitcube.runner.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hitcube.runner.Failure;
import dev.hitcube.runner.Installation;
import dev.hitcube.runner.hive.HiveServer;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A HiveServer2 in a child process, with hitcube's jar on its class path. It ends when this process does. */
public final class EmbeddedHive implements HiveServer {
    private final StateFolder state;
    private final ClassArchive classArchive;
    private final Process process;
    private final Address address;

    private EmbeddedHive(StateFolder state, List<String> jvmOptions) throws IOException {
        this.state = state;
        state.rotateLog();
        state.discardUnfinishedMetastore();
        state.discardUnfinishedWrites();
        Path work = state.newWorkingDirectory();
        classArchive = new ClassArchive(Installation.engineJar(), work);
        ProcessBuilder builder = new ProcessBuilder(EngineCommand.of(state.path(), work, classArchive, jvmOptions))
                .directory(work.toFile())
                .redirectError(state.log().toFile());
        // On a cluster's edge node these would point the embedded Hive at the real metastore.
        builder.environment().keySet().removeIf(name -> name.matches("(HIVE|HADOOP|TEZ|METASTORE|HITCUBE)_.*"));
        process = builder.start();
        String token = UUID.randomUUID().toString();
        Writer toEngine = process.outputWriter(UTF_8);
        toEngine.write(token + "\n");
        toEngine.flush();
        // An agent or the JVM itself may write here too.
        int port = process.inputReader(UTF_8)
                .lines()
                .filter(line -> line.startsWith("port "))
                .map(line -> Integer.valueOf(line.substring("port ".length())))
                .findFirst()
                .orElseThrow(() -> new Failure("The embedded Hive did not start. " + advice()));
        address = new Address(port, token);
        address.publish(StateFolder.addressFile(state.path()));
    }

    /**
     * Starts Hive on a state folder, which is created if need be.
     *
     * @throws dev.hitcube.runner.Busy if another command is using the folder
     */
    public static EmbeddedHive start(Path stateFolder, List<String> jvmOptions) {
        return start(stateFolder, StateFolder.Stay.LONG, jvmOptions);
    }

    static EmbeddedHive start(Path stateFolder, StateFolder.Stay stay, List<String> jvmOptions) {
        try {
            StateFolder state = StateFolder.lock(stateFolder, stay);
            try {
                return new EmbeddedHive(state, jvmOptions);
            } catch (IOException | RuntimeException e) {
                state.close();
                throw e;
            }
        } catch (IOException e) {
            throw Failure.of("Cannot start the embedded Hive in " + stateFolder, e);
        }
    }

    @Override
    public String url() {
        return address.url();
    }

    @Override
    public String password() {
        return address.token();
    }

    @Override
    public boolean isEmbedded() {
        return true;
    }

    /** An engine that has stopped does not come back. */
    @Override
    public List<Duration> retryDelays() {
        return List.of();
    }

    @Override
    public String advice() {
        String log = "Hive's log is " + state.log();
        return ranOutOfMemory()
                ? "The embedded Hive ran out of memory; give it more, as in HITCUBE_ENGINE_OPTS=-Xmx8g. " + log
                : log;
    }

    Address address() {
        return address;
    }

    public long pid() {
        return process.pid();
    }

    @Override
    public void close() {
        try (state) {
            process.getOutputStream().close();
            if (!process.waitFor(30, TimeUnit.SECONDS)) {
                process.destroyForcibly().waitFor();
            }
            classArchive.createIfMissing();
        } catch (IOException e) {
            throw Failure.of("Cannot stop the embedded Hive", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean ranOutOfMemory() {
        try (Stream<String> lines = Files.lines(state.log(), ISO_8859_1)) {
            return lines.anyMatch(line -> line.startsWith("Terminating due to java.lang.OutOfMemoryError"));
        } catch (IOException e) {
            return false;
        }
    }
}
