package dev.hitcube.runner.embedded;

import com.sun.management.OperatingSystemMXBean;
import dev.hitcube.runner.Installation;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The command line of the embedded Hive's JVM. */
final class EngineCommand {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /**
     * With the JVM's own thresholds, the optimising compiler spends more CPU on Hive's planner and metastore than they
     * use themselves. Code that runs for each row still passes these within the first second.
     */
    private static final List<String> LATE_OPTIMISATION = List.of(
            "-XX:Tier3InvocationThreshold=1000",
            "-XX:Tier3MinInvocationThreshold=500",
            "-XX:Tier3CompileThreshold=10000",
            "-XX:Tier4InvocationThreshold=100000",
            "-XX:Tier4MinInvocationThreshold=10000",
            "-XX:Tier4CompileThreshold=300000",
            "-XX:Tier4BackEdgeThreshold=400000");

    private EngineCommand() {}

    /** Options in {@code overrides} come last, so they win. */
    static List<String> of(Path state, Path workingDirectory, ClassArchive archive, List<String> overrides)
            throws IOException {
        List<String> command = new ArrayList<>();
        command.add(JAVA);
        command.add("@" + Files.write(workingDirectory.resolve("opens"), opens()));
        command.addAll(List.of(
                "-Xmx" + heapMegabytes() + "m",
                "-XX:+UseParallelGC",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+DisplayVMOutputToStderr",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-Dstderr.encoding=UTF-8",
                "--sun-misc-unsafe-memory-access=allow",
                "-Duser.timezone=UTC",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Djava.io.tmpdir=" + workingDirectory,
                "-Dhitcube.state=" + state));
        command.addAll(LATE_OPTIMISATION);
        command.addAll(archive.jvmOptions());
        command.addAll(overrides);
        command.addAll(List.of(
                "-cp",
                Installation.engineJar() + File.pathSeparator + Installation.hiveJar(),
                "dev.hitcube.engine.Engine"));
        return command;
    }

    /** Hive saves a query's plan field by field, whatever classes of the JDK its functions hold, as Java 8 allowed. */
    private static List<String> opens() {
        return Stream.of(Object.class.getModule(), Timestamp.class.getModule())
                .flatMap(module -> module.getPackages().stream().map(name -> module.getName() + "/" + name))
                .map(name -> "--add-opens=" + name + "=ALL-UNNAMED")
                .toList();
    }

    /** Half of the machine's memory, up to 4 GB: Hive spills what does not fit. */
    private static long heapMegabytes() {
        long memory =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return Math.min(4096, (memory / 2) >> 20);
    }
}
