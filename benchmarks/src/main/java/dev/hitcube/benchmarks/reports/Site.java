package dev.hitcube.benchmarks.reports;

import dev.hitcube.benchmarks.Bench;
import dev.hitcube.runner.Installation;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A project from {@code benchmarks/reports}, in a database of its own on the bench's Hive. */
final class Site {
    final String database;
    final Path project;
    private final Bench bench;

    Site(Bench bench, String name, Path logs) throws IOException {
        this(bench, name, logs, "[year, month, week, day, service, hour]");
    }

    Site(Bench bench, String name, Path logs, String partitions) throws IOException {
        this.bench = bench;
        Path folder = bench.newFolder();
        this.database = name + "_" + folder.getFileName();
        String source = "database: " + database + "\nsource: {logs: '"
                + logs.toString().replace("'", "''") + "', partitions: " + partitions + "}\n";
        this.project = Files.writeString(folder.resolve(name + ".yaml"), source + file(name + ".yaml"));
    }

    static String file(String name) throws IOException {
        return Files.readString(
                Installation.home().resolve("benchmarks/reports").resolve(name));
    }

    /** Runs {@code reportgen run}, with no exports, and returns the database. */
    String run(String... options) {
        return run(
                new StringWriter(),
                Stream.concat(Stream.of("--format", "none"), Stream.of(options)).toArray(String[]::new));
    }

    String run(StringWriter messages, String... options) {
        List<String> arguments = new ArrayList<>(
                List.of("run", project.toString(), "--jdbc", bench.engine().url()));
        arguments.addAll(List.of(options));
        PrintWriter out = new PrintWriter(messages);
        Map<String, String> environment =
                Map.of("HITCUBE_PASSWORD", bench.engine().password());
        if (dev.hitcube.cli.Main.run(arguments.toArray(String[]::new), environment, out, out) != 0) {
            throw new IllegalStateException(messages.toString());
        }
        return database;
    }
}
