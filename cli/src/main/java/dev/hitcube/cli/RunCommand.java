package dev.hitcube.cli;

import dev.hitcube.reportgen.load.ProjectLoader;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Source;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.runner.export.Format;
import dev.hitcube.runner.hive.Hive;
import dev.hitcube.runner.progress.Progress;
import dev.hitcube.runner.run.Run;
import dev.hitcube.runner.run.RunRequest;
import dev.hitcube.runner.run.Summary;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "run",
        description = "Compute a project's reports, and write their exports and index.html. By default, for all days.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  reportgen run site", "  reportgen run site --from yesterday --to yesterday --jdbc jdbc:hive2://..."
        })
final class RunCommand implements Runnable {
    enum Output {
        CSV,
        JSONL,
        NONE
    }

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "PROJECT", description = "A YAML file, or a folder of them.")
    Path path = Path.of("");

    @Mixin
    ScopeOptions scope;

    @Option(names = "--closed-only", description = "Skip periods that the logs do not cover in full.")
    boolean closedOnly;

    @Option(names = "--out", paramLabel = "DIR", description = "Where to write (default: out/ beside the YAML).")
    @Nullable
    Path out;

    @Option(names = "--format", paramLabel = "FORMAT", description = "csv (the default), jsonl, or none for no files.")
    Output output = Output.CSV;

    @Mixin
    HiveOptions hiveOptions;

    @Mixin
    SessionOptions sessionOptions;

    @Override
    public void run() {
        long started = System.nanoTime();
        Project project = ProjectLoader.load(path);
        RunRequest request = request(project);
        Deployment deployment = sessionOptions.deployment();
        Progress progress = Main.progress(spec);
        Summary summary;
        try (Hive hive = hiveOptions.open(HiveOptions.defaultState(project))) {
            sessionOptions.loadFunctions(hive.session());
            sessionOptions.applySettings(hive.session());
            summary = Run.of(project, deployment, request, hive.session(), progress);
        }
        progress.note(summary.text(Duration.ofNanos(System.nanoTime() - started)));
    }

    private RunRequest request(Project project) {
        ScopeOptions.Dates dates = scope.dates(project);
        Path folder = (out == null ? project.folder().resolve("out") : out)
                .toAbsolutePath()
                .normalize();
        if (output != Output.NONE
                && project.source().origin() instanceof Source.Logs logs
                && logs.location().startsWith("file:")
                && folder.startsWith(logs.location().substring("file:".length()))) {
            throw new ParameterException(
                    spec.commandLine(),
                    "The exports would go to " + folder + ", among the logs. Name another folder with --out.");
        }
        return new RunRequest(
                scope.reports(project),
                dates.from(),
                dates.to(),
                folder,
                output == Output.NONE ? Optional.empty() : Optional.of(Format.valueOf(output.name())),
                scope.rebuild,
                closedOnly);
    }
}
