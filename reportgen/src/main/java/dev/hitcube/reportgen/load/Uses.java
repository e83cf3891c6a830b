package dev.hitcube.reportgen.load;

import dev.hitcube.reportgen.expression.Expressions;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Report;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds what a report is computed from, through every definition. */
final class Uses {
    private Uses() {}

    static boolean visitorType(Report report) {
        return Stream.of(
                        report.dimensions().stream().map(Expression.DimensionValue::new),
                        report.where().stream(),
                        report.visitsWith().stream(),
                        inputs(report.kind()))
                .flatMap(expressions -> expressions)
                .anyMatch(Uses::visitorType);
    }

    private static boolean visitorType(Expression expression) {
        return Expressions.anyPart(expression, part -> switch (part) {
            case Expression.MetricValue value -> inputs(value.metric()).anyMatch(Uses::visitorType);
            case Expression.DimensionValue(Dimension.VisitorType _) -> true;
            default -> false;
        });
    }

    private static Stream<Expression> inputs(Report.Kind kind) {
        return switch (kind) {
            case Report.Metrics table ->
                table.metrics().stream().map(metric -> new Expression.MetricValue(metric, metric.type()));
            case Report.Funnel funnel -> funnel.steps().stream().map(Report.Step::condition);
            case Report.Paths paths -> Stream.of(new Expression.DimensionValue(paths.of()));
            case Report.Retention _ -> Stream.of();
        };
    }

    private static Stream<Expression> inputs(Metric metric) {
        return switch (metric) {
            case Metric.Count count -> count.where().stream();
            case Metric.Distinct distinct -> both(distinct.value(), distinct.where());
            case Metric.Aggregate aggregate -> both(aggregate.value(), aggregate.where());
            case Metric.Percentile percentile -> both(percentile.value(), percentile.where());
            case Metric.OfVisits _, Metric.Formula _ -> Stream.of();
        };
    }

    private static Stream<Expression> both(Expression value, Optional<Expression> where) {
        return Stream.concat(Stream.of(value), where.stream());
    }
}
