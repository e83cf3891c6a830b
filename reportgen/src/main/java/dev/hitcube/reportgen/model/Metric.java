package dev.hitcube.reportgen.model;

import java.math.BigDecimal;
import java.util.Optional;

/** A named number that is computed from a set of hits; a {@code where} narrows that set. */
public sealed interface Metric {
    String name();

    /** BIGINT for counts, DOUBLE for ratios and averages, and {@link Type#DECIMAL} for exact values and their sums. */
    default Type type() {
        return switch (this) {
            case Formula formula -> formula.value().type();
            case Aggregate aggregate -> aggregate.function() == Function.AVG ? Type.DOUBLE : Type.DECIMAL;
            case OfVisits ofVisits -> ofVisits.figure() == VisitFigure.BOUNCES ? Type.BIGINT : Type.DOUBLE;
            case Percentile _ -> Type.DECIMAL;
            case Count _, Distinct _ -> Type.BIGINT;
        };
    }

    record Count(String name, Unit unit, Optional<Expression> where) implements Metric {}

    record Distinct(String name, Expression value, Optional<Expression> where) implements Metric {}

    record Aggregate(String name, Function function, Expression value, Optional<Expression> where) implements Metric {}

    /** The nearest rank, for a percentage above 0 and up to 100. */
    record Percentile(String name, Expression value, BigDecimal at, Optional<Expression> where) implements Metric {}

    /** A figure of the visits that have a hit in the set, each taken once and whole. */
    record OfVisits(String name, VisitFigure figure) implements Metric {}

    /** A number computed from other metrics of the same row. */
    record Formula(String name, Expression value) implements Metric {}

    enum Unit {
        HITS,
        VISITS,
        VISITORS
    }

    enum Function {
        SUM,
        AVG,
        MIN,
        MAX
    }

    enum VisitFigure {
        BOUNCES,
        BOUNCE_RATE,
        AVG_DURATION,
        PAGES_PER_VISIT
    }
}
