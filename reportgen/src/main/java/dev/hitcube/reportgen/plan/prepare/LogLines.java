package dev.hitcube.reportgen.plan.prepare;

import static dev.hitcube.reportgen.hiveql.Quoting.identifier;
import static dev.hitcube.reportgen.hiveql.Quoting.string;
import static java.util.stream.Collectors.joining;

import dev.hitcube.core.calendar.Grain;
import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.reportgen.hiveql.Quoting;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Source;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Input;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The first steps of a scan: read some folders, compute each dimension once, and decide each line's {@link Fate}. */
final class LogLines {
    /** The last millisecond of the year 2999. */
    private static final long LATEST_TIME = 32_503_679_999_999L;

    private static final int MAX_LISTED_CHARACTERS = 10_000;

    private final Project project;
    private final Deployment deployment;
    private final Source source;
    private final Folders folders;
    private final boolean hasFiles;
    private final Set<String> columns = new LinkedHashSet<>();

    /** The first holds the dimensions that need no other, and each of the rest those that need the one before. */
    private final List<List<Dimension.Computed>> levels = new ArrayList<>();

    private final Map<String, Integer> depths = new HashMap<>();

    /** Later steps may {@link #print} the given expressions. */
    LogLines(Project project, Deployment deployment, boolean hasFiles, Stream<Expression> expressions) {
        this.project = project;
        this.deployment = deployment;
        this.source = project.source();
        this.folders = new Folders(project);
        this.hasFiles = hasFiles;
        Stream.concat(Stream.of(source.time().value()), expressions).forEach(this::depth);
    }

    /** Ends with the columns {@code folder_ms}, {@code log_file}, {@code time_ms}, {@code day} and {@code fate}. */
    With read(List<Folders.Range> ranges, Days kept) {
        With steps = new With();
        steps.add("logged", "The columns that the project uses.", logged(ranges));
        for (int level = 0; level < levels.size(); level++) {
            Select dimensions = Select.from(steps.last()).columns("*");
            levels.get(level)
                    .forEach(dimension -> dimensions.column(
                            print(Input.label(dimension.value())),
                            Input.of(dimension).name()));
            steps.add("labelled_" + (level + 1), level == 0 ? "Dimensions." : "Dimensions made of those.", dimensions);
        }
        steps.add("timed", "", Select.from(steps.last()).columns("*").column(time(), "time_ms"));
        String day = deployment.periodAt("time_ms", Grain.DAY, project.calendar());
        steps.add("dated", "", Select.from(steps.last()).columns("*").column(day, "`day`"));
        steps.add(
                "judged",
                "No line is left out here, so that every one is counted.",
                Select.from(steps.last()).columns("*").column(fate(kept), "fate"));
        return steps;
    }

    String print(Expression expression) {
        return deployment.print(project, expression, node -> switch (node) {
            case Expression.Column column -> Optional.of("raw_" + column.name());
            case Expression.DimensionValue value ->
                Optional.of(Input.of(value.dimension()).name());
            default -> Optional.empty();
        });
    }

    /** What the table of rejected lines shows: a malformed line's text, and for the others their time as logged. */
    String excerpt() {
        String time =
                "concat('time: ', coalesce(" + print(Input.text(source.time().value())) + ", 'none'))";
        return "substr(" + (isJson() ? "coalesce(malformed, " + time + ")" : time) + ", 1, " + MAX_LISTED_CHARACTERS
                + ")";
    }

    private Select logged(List<Folders.Range> ranges) {
        Select logged = Select.from(HitTable.source(project));
        columns.forEach(name -> logged.column(identifier(name), "raw_" + name));
        if (isJson()) {
            logged.column(HitTable.MALFORMED, "malformed");
        }
        logged.column(hasFiles ? "INPUT__FILE__NAME" : string(HitTable.source(project)), "log_file")
                .column(folders.time(deployment, "starts", Quoting::identifier), "folder_ms");
        if (!folders.scheme().isFlat()) {
            logged.column(folders.time(deployment, "ends", Quoting::identifier), "folder_end_ms")
                    .where(new PartitionFilter(folders.scheme()).of(ranges));
        }
        return logged;
    }

    private String time() {
        Source.Time time = source.time();
        List<String> arguments = new ArrayList<>(List.of(print(time.value())));
        if (time.format().isPresent() || !time.zone().normalized().equals(ZoneOffset.UTC)) {
            arguments.add(string(time.format().orElse("")));
            arguments.add(string(time.zone().getId()));
        }
        return deployment.call(HitcubeFunction.EPOCH_MILLIS, arguments.toArray(String[]::new));
    }

    private String fate(Days kept) {
        Map<Fate, String> conditions = new LinkedHashMap<>();
        if (isJson() && source.salvageDamagedFiles()) {
            conditions.put(Fate.DAMAGED, "malformed LIKE '[damaged] %'");
        }
        if (isJson()) {
            conditions.put(Fate.MALFORMED, "malformed IS NOT NULL");
        }
        conditions.put(Fate.NO_TIME, "time_ms IS NULL OR time_ms < 0 OR time_ms > " + LATEST_TIME + "L");
        if (!folders.scheme().isFlat()) {
            conditions.put(
                    Fate.LATE,
                    "folder_ms - time_ms > " + folders.beforeStart() + "L OR time_ms - folder_end_ms > "
                            + folders.afterEnd() + "L");
        }
        Fate otherwise = Fate.OTHER_DAY;
        if (!kept.isEmpty()) {
            conditions.put(Fate.OTHER_DAY, "NOT (" + kept.condition() + ")");
            source.where().ifPresent(where -> conditions.put(Fate.KEPT, print(Input.condition(where))));
            otherwise = source.where().isPresent() ? Fate.DROPPED : Fate.KEPT;
        }
        return conditions.entrySet().stream()
                .map(entry -> "\n  WHEN " + entry.getValue() + " THEN "
                        + entry.getKey().literal())
                .collect(joining("", "CASE", "\n  ELSE " + otherwise.literal() + "\nEND"));
    }

    private boolean isJson() {
        return source.origin() instanceof Source.Logs;
    }

    /** Notes the columns and dimensions behind an expression, and returns how many levels they take. */
    private int depth(Expression expression) {
        if (expression instanceof Expression.Column column) {
            columns.add(column.name());
        } else if (expression instanceof Expression.DimensionValue(Dimension.Computed dimension)) {
            if (!depths.containsKey(dimension.name())) {
                int level = depth(dimension.value());
                if (level == levels.size()) {
                    levels.add(new ArrayList<>());
                }
                levels.get(level).add(dimension);
                depths.put(dimension.name(), level + 1);
            }
            return depths.getOrDefault(dimension.name(), 0);
        }
        return expression.operands().stream().mapToInt(this::depth).max().orElse(0);
    }
}
