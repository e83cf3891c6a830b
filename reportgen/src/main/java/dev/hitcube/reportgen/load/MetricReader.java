package dev.hitcube.reportgen.load;

import dev.hitcube.reportgen.expression.Conversions;
import dev.hitcube.reportgen.expression.Expressions;
import dev.hitcube.reportgen.expression.Mistake;
import dev.hitcube.reportgen.expression.Scope;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Metric.Unit;
import dev.hitcube.reportgen.model.Metric.VisitFigure;
import dev.hitcube.reportgen.model.Type;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The user's metrics and the built-in ones, which they override. */
final class MetricReader {
    static final List<String> BUILT_IN = List.of(
            "hits", "pageviews", "visitors", "visits", "bounces", "bounce_rate", "avg_duration", "pages_per_visit");

    private final Definitions definitions = new Definitions();
    private final HitNames names;
    private final Expression pageview;

    MetricReader(Section metrics, HitNames names, Expression pageview) {
        this.names = names;
        this.pageview = pageview;
        metrics.settings().forEach((name, setting) -> definitions.define(name, () -> read(name, setting)));
        definitions.readAll();
    }

    /** Empty if its definition was mistaken. */
    Optional<Metric> metric(String name) {
        return resolve(name) instanceof Expression.MetricValue value ? Optional.of(value.metric()) : Optional.empty();
    }

    private Expression resolve(String name) {
        if (definitions.has(name)) {
            return definitions.get(name);
        } else if (BUILT_IN.contains(name)) {
            return valueOf(builtIn(name));
        } else if (names.knows(name)) {
            throw new Mistake("'" + name + "' is a value of one hit, not a metric; make one of it, such as {sum: "
                    + name + "} or {distinct: " + name + "}");
        }
        List<String> known =
                Stream.concat(definitions.names().stream(), BUILT_IN.stream()).toList();
        throw Mistake.unknown("metric", name, known);
    }

    private Metric builtIn(String name) {
        if (name.equals("hits") || name.equals("pageviews")) {
            return new Metric.Count(name, Unit.HITS, name.equals("hits") ? Optional.empty() : Optional.of(pageview));
        }
        names.requireVisitor("'" + name + "'");
        return switch (name) {
            case "visitors" -> new Metric.Count(name, Unit.VISITORS, Optional.empty());
            case "visits" -> new Metric.Count(name, Unit.VISITS, Optional.empty());
            case "bounces" -> new Metric.OfVisits(name, VisitFigure.BOUNCES);
            case "bounce_rate" -> new Metric.OfVisits(name, VisitFigure.BOUNCE_RATE);
            case "avg_duration" -> new Metric.OfVisits(name, VisitFigure.AVG_DURATION);
            default -> new Metric.OfVisits(name, VisitFigure.PAGES_PER_VISIT);
        };
    }

    private Expression read(String name, Setting setting) {
        if (!setting.isMapping()) {
            Expression value = setting.expression(names.scope().withNames(this::resolve), MetricReader::asFormula);
            return value.equals(Expressions.INVALID) ? value : valueOf(new Metric.Formula(name, value));
        }
        Section keys = Section.withKeys(setting, Keys.METRIC);
        Optional<Expression> where =
                keys.get("where").map(it -> it.expression(names.scope(), Conversions::toCondition));
        return keys.oneOf(
                        Keys.METRIC_KINDS,
                        "the metric does not say what it measures; add one of: " + String.join(", ", Keys.METRIC_KINDS))
                .flatMap(kind -> measure(name, kind, keys, where))
                .map(MetricReader::valueOf)
                .orElse(Expressions.INVALID);
    }

    private Optional<Metric> measure(String name, Setting kind, Section keys, Optional<Expression> where) {
        Scope scope = names.scope();
        if (!kind.name().equals("percentile")) {
            keys.forbid(List.of("at"), "goes with 'percentile' only; remove it");
        } else if (!keys.has("at")) {
            keys.lacks("the percentile does not say which it is; add, for example, at: 95");
        }
        return switch (kind.name()) {
            case "count" -> kind.read(this::unit).map(unit -> new Metric.Count(name, unit, where));
            case "distinct" ->
                Optional.of(new Metric.Distinct(name, kind.expression(scope, Conversions::single), where));
            case "percentile" -> {
                Expression value = kind.expression(scope, MetricReader::numberOrText);
                Optional<BigDecimal> at = keys.read("at", Values::percentile);
                yield at.map(percent -> new Metric.Percentile(name, value, percent, where));
            }
            default -> {
                Metric.Function function = Values.choice("function", kind.name(), Metric.Function.values());
                yield Optional.of(new Metric.Aggregate(
                        name, function, kind.expression(scope, MetricReader::numberOrText), where));
            }
        };
    }

    private Unit unit(String text) {
        if (names.knows(text.toLowerCase(Locale.ROOT))) {
            throw new Mistake(
                    "'count' takes hits, visits or visitors; to count values, write {distinct: " + text + "}");
        }
        Unit unit = Values.choice("thing to count", text, Unit.values());
        if (unit != Unit.HITS) {
            names.requireVisitor("counting " + text);
        }
        return unit;
    }

    /** Text stays text, so that it is made an exact number once, where it is added up. */
    private static Expression numberOrText(Expression value) {
        Expression number = Conversions.toNumber(value);
        return value.type().isText() && !(value instanceof Expression.Literal) ? value : number;
    }

    /** A formula gives a column of one of three types: BIGINT, {@link Type#DECIMAL} or DOUBLE. */
    private static Expression asFormula(Expression value) {
        if (!value.type().isNumber() && value.type().family() != Type.Family.UNKNOWN) {
            throw new Mistake("a metric is a number, but this is " + Conversions.describe(value.type())
                    + "; make one of it, as with if(..., 1, 0) or CAST");
        }
        Type type = switch (value.type().family()) {
            case INTEGER -> Type.BIGINT;
            case DECIMAL -> Type.DECIMAL;
            default -> Type.DOUBLE;
        };
        return value.type().equals(type) ? value : new Expression.Cast(value, type);
    }

    private static Expression valueOf(Metric metric) {
        return new Expression.MetricValue(metric, metric.type());
    }
}
