package dev.hitcube.it.compatibility;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.it.TestHive;
import dev.hitcube.it.differential.Generated;
import dev.hitcube.it.differential.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Hive 3.1.3 on Java 8 with local MapReduce, in a zone other than UTC. */
@Tag("hive3")
class Hive3IT extends HiveServerSuite {
    private Daemon server;

    @Override
    String startServer() throws IOException {
        server = new Daemon(
                "hive3",
                Daemon.java(8),
                "-Duser.timezone=America/Los_Angeles",
                "org.apache.hive.service.server.HiveServer2");
        return server.jdbcUrl();
    }

    @Override
    void stopServer() {
        server.close();
    }

    /** {@code -Dseeds=0-30} tries more. */
    LongStream seeds() {
        return Trial.seeds("0,1");
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void aGeneratedProjectGivesTheNaiveRows(long seed) throws IOException {
        try (TestHive hive = TestHive.at(server.jdbcUrl())) {
            Generated.checkRun(hive, seed);
        }
    }

    /** MapReduce keeps the cause from its client. */
    @Override
    String causeOf(Exception failure) throws IOException {
        assertThat(failure).hasMessageContaining("the job's log");
        return Files.readString(server.folder().resolve("hive.log"), ISO_8859_1);
    }
}
