package dev.hitcube.reportgen.plan;

import static dev.hitcube.reportgen.hiveql.Quoting.string;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hitcube.reportgen.hiveql.ExpressionPrinter;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Source;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Fingerprints of what a project's definitions mean, whatever they are called and wherever the project is. Stored days
 * and periods are matched by these, so a change in them is a change of {@link Tables#FORMAT}.
 */
public final class Definitions {
    private static final int FINGERPRINT_BYTES = 6;

    private final Project project;
    private final Map<String, String> ofDimensions = new HashMap<>();

    public Definitions(Project project) {
        this.project = project;
    }

    public static String fingerprint(Object... parts) {
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256")
                    .digest(Arrays.toString(parts).getBytes(UTF_8));
            return HexFormat.of().formatHex(hash, 0, FINGERPRINT_BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every JVM has SHA-256", e);
        }
    }

    /** What decides which lines are rejected, and the day of the others. */
    public String ofReading() {
        Source source = project.source();
        return fingerprint(
                of(source.time().value()),
                source.time().format().orElse(""),
                source.time().zone().normalized(),
                source.partitions().stream().map(Expression.Column::name).toList(),
                source.late(),
                source.salvageDamagedFiles(),
                project.calendar().zone().normalized());
    }

    /** What decides a prepared day's rows and their visits. */
    public String ofDays() {
        Source source = project.source();
        return fingerprint(
                ofReading(),
                Stream.of(source.visitor(), source.site(), source.order(), source.where(), source.unique())
                        .map(this::of)
                        .toList(),
                of(source.pageview()),
                project.visitTimeout());
    }

    public String of(Expression expression) {
        return fingerprint(ExpressionPrinter.print(expression, this::meaning));
    }

    public String of(Optional<Expression> expression) {
        return expression.map(this::of).orElse("");
    }

    public String of(Metric metric) {
        return switch (metric) {
            case Metric.Count count -> fingerprint(count.unit(), of(count.where()));
            case Metric.Distinct distinct -> fingerprint("distinct", of(distinct.value()), of(distinct.where()));
            case Metric.Aggregate aggregate ->
                fingerprint(aggregate.function(), of(aggregate.value()), of(aggregate.where()));
            case Metric.Percentile percentile ->
                fingerprint(percentile.at(), of(percentile.value()), of(percentile.where()));
            case Metric.OfVisits ofVisits -> fingerprint(ofVisits.figure());
            case Metric.Formula formula -> of(formula.value());
        };
    }

    /** For a dimension whose name is part of a result. */
    public String ofNamed(Dimension dimension) {
        return dimension.name() + " " + of(dimension);
    }

    private Optional<String> meaning(Expression node) {
        return switch (node) {
            case Expression.Column column -> Optional.of(key(column.name()) + " " + column.type());
            case Expression.Field field -> Optional.of(of(field.struct()) + "." + key(field.name()));
            case Expression.DataFile file -> Optional.of(string(Deployment.nameInProject(project, file.path())));
            case Expression.Regex regex -> Optional.of(string(regex.text()));
            case Expression.DimensionValue value -> Optional.of(of(value.dimension()));
            case Expression.MetricValue value -> Optional.of("metric_" + of(value.metric()));
            default -> Optional.empty();
        };
    }

    private String of(Dimension dimension) {
        String known = ofDimensions.get(dimension.name());
        if (known == null) {
            known = switch (dimension) {
                case Dimension.Computed computed -> "text_" + of(computed.value());
                case Dimension.PerVisit perVisit -> perVisit.pick() + "_" + of(perVisit.value());
                case Dimension.VisitorType _ -> "visitor_type";
            };
            ofDimensions.put(dimension.name(), known);
        }
        return known;
    }

    private String key(String name) {
        return string(project.source().jsonKeys().getOrDefault(name, name));
    }
}
