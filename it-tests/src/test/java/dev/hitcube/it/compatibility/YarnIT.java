package dev.hitcube.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Hive 4.0.1 on Java 8, with its files on HDFS and its Tez tasks in YARN containers. */
@Tag("yarn")
class YarnIT extends HiveServerSuite {
    private Daemon cluster;
    private int published;

    @Override
    String startServer() throws IOException {
        cluster = new Daemon("cluster", Daemon.java(8), "dev.hitcube.compatibility.Cluster");
        return cluster.jdbcUrl();
    }

    @Override
    void stopServer() {
        cluster.close();
    }

    @Override
    String publish(Path local) {
        String folder = "hdfs:///published/" + published++;
        rows("dfs -mkdir -p " + folder);
        rows("dfs -put " + local.toUri() + " " + folder);
        return folder + "/" + local.getFileName();
    }

    @Override
    List<String> manyTasks() {
        return List.of("tez.grouping.min-size=1", "tez.grouping.max-size=50000", "mapreduce.job.reduces=3");
    }

    @Test
    void aFileThatOnlyTheServerHasReachesTheTasks() throws IOException {
        Files.copy(GEOIP, cluster.folder().resolve("private.mmdb"));

        assertThat(lines(summary("", "private.mmdb"))).containsExactlyInAnyOrderElementsOf(LOGS.summary());
    }
}
