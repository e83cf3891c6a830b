package dev.hitcube.benchmarks;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs other programs. */
public final class Programs {
    private static final List<String> OPENED_FOR_HIVE_AND_SPARK = List.of("java.net", "java.nio", "sun.nio.ch");

    private Programs() {}

    /** Fails unless the program succeeds. */
    public static void run(ProcessBuilder program) throws IOException {
        await(
                program.redirectError(ProcessBuilder.Redirect.INHERIT).start(),
                program.command().get(0));
    }

    /** As {@link #run}, for a program that has been started. */
    public static void await(Process process, String name) throws IOException {
        try {
            if (process.waitFor() != 0) {
                throw new IOException(name + " ended with status " + process.exitValue());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(name);
        }
    }

    static List<String> java(String classPath, String main, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        OPENED_FOR_HIVE_AND_SPARK.forEach(name -> command.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        command.addAll(List.of("-Xmx4g", "-XX:+UseParallelGC", "-cp", classPath, main));
        command.addAll(List.of(arguments));
        return command;
    }
}
