package dev.hitcube.benchmarks.reports;

import dev.hitcube.benchmarks.Bench;
import dev.hitcube.benchmarks.Results;
import dev.hitcube.benchmarks.Row;
import dev.hitcube.benchmarks.logs.Shape;
import dev.hitcube.runner.Installation;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileUtil;
import org.jspecify.annotations.Nullable;

/** Every kind of report, with exports, on logs of each {@link Shape}. It has no peer, and times each step of one run. */
public final class Shapes implements Row {
    @Override
    public void measure(Bench bench) throws IOException {
        run(bench, Shape.ORDINARY, new StringWriter());
        for (Shape shape : Shape.values()) {
            run(bench, shape, new Stopwatch(shape.label()));
        }
    }

    private static void run(Bench bench, Shape shape, StringWriter messages) throws IOException {
        Path logs = bench.newFolder();
        shape.write(logs);
        Site site = new Site(bench, "shapes", logs, "[date]");
        Files.copy(
                Installation.home().resolve("examples/news/geo/example.mmdb"),
                site.project.resolveSibling("example.mmdb"));
        String database = site.run(messages);
        String counted = bench.answer("SELECT sum(hits) FROM " + database + ".traffic WHERE grain = 'hour'");
        if (!counted.equals(Integer.toString(shape.hits))) {
            throw new IllegalStateException(shape.label() + " has " + shape.hits + " hits, not " + counted);
        }
        FileUtil.fullyDelete(logs.toFile());
    }

    /** Prints the time from each line of progress to the next. */
    private static final class Stopwatch extends StringWriter {
        private static final Pattern STEP = Pattern.compile("\\[\\d+/\\d+] (Report \\w+|\\w+).*|Ran .*");

        private final String work;
        private @Nullable String step;
        private long started;

        Stopwatch(String work) {
            this.work = work;
        }

        @Override
        public void write(String text, int offset, int length) {
            super.write(text, offset, length);
            Matcher next = STEP.matcher(text);
            if (next.lookingAt()) {
                if (step != null) {
                    double seconds = (System.nanoTime() - started) / 1e9;
                    Results.print(work, step, String.format(Locale.ROOT, "%.1f s", seconds), "");
                }
                step = next.group(1);
                started = System.nanoTime();
            }
        }
    }
}
