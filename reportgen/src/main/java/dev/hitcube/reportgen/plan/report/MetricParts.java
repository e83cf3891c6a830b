package dev.hitcube.reportgen.plan.report;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.tally.Measure;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes metrics apart into numbers that add up over tasks, and puts them together again. */
final class MetricParts {
    private final Project project;
    private final Deployment deployment;
    private final List<Input> inputs = new ArrayList<>();
    private final List<Part> ofVisitors = new ArrayList<>();
    private final Map<Part, Metric> apart = new LinkedHashMap<>();
    private final Map<String, String> values = new LinkedHashMap<>();

    MetricParts(Project project, Deployment deployment, List<Metric> metrics) {
        this.project = project;
        this.deployment = deployment;
        for (Metric metric : metrics) {
            inputs.addAll(inputsOf(metric));
            values.put(metric.name(), value(metric));
        }
    }

    static List<Input> inputsOf(Metric metric) {
        return switch (metric) {
            case Metric.Formula formula ->
                metricsIn(formula.value())
                        .flatMap(inner -> inputsOf(inner).stream())
                        .distinct()
                        .toList();
            case Metric.Count count ->
                count.where().map(where -> condition(metric, where)).stream().toList();
            case Metric.Distinct distinct -> valueAndCondition(metric, Input.label(distinct.value()), distinct.where());
            case Metric.Aggregate aggregate -> valueAndCondition(metric, exact(aggregate.value()), aggregate.where());
            case Metric.Percentile percentile ->
                valueAndCondition(metric, exact(percentile.value()), percentile.where());
            case Metric.OfVisits _ -> List.of();
        };
    }

    List<Input> inputs() {
        return inputs;
    }

    /** The parts that one pass over each visitor's hits gives. Never empty, as that pass decides which rows exist. */
    List<Part> ofVisitors() {
        return ofVisitors.isEmpty() ? List.of(new Part("n_hits", Measure.HITS, "TRUE")) : ofVisitors;
    }

    /** Distinct counts and percentiles, each of which needs a pass of its own. */
    Map<Part, Metric> apart() {
        return apart;
    }

    List<Part> all() {
        return Stream.concat(ofVisitors().stream(), apart.keySet().stream()).toList();
    }

    /** A metric's value, from the added-up parts of its cell. */
    String valueOf(Metric metric) {
        return Objects.requireNonNull(values.get(metric.name()));
    }

    private String value(Metric metric) {
        return switch (metric) {
            case Metric.Formula formula -> print(formula.value());
            case Metric.Count count -> count(count);
            case Metric.Aggregate aggregate -> aggregate(aggregate);
            case Metric.OfVisits ofVisits -> ofVisits(ofVisits.figure());
            case Metric.Distinct distinct -> {
                apart.put(new Part("n_" + metric.name(), Measure.DISTINCT, filtered(metric, distinct.where())), metric);
                yield "coalesce(n_" + metric.name() + ", 0L)";
            }
            case Metric.Percentile percentile -> {
                apart.put(new Part("at_" + metric.name(), Measure.MIN, filtered(metric, percentile.where())), metric);
                yield "at_" + metric.name();
            }
        };
    }

    private String count(Metric.Count metric) {
        Measure measure = switch (metric.unit()) {
            case HITS -> Measure.HITS;
            case VISITS -> Measure.VISITS;
            case VISITORS -> Measure.DISTINCT;
        };
        return part("n_" + metric.name(), measure, metric.where().isPresent() ? "where_" + metric.name() : "TRUE");
    }

    private String print(Expression formula) {
        return deployment.print(project, formula, node -> switch (node) {
            case Expression.MetricValue inner -> Optional.of(value(inner.metric()));
            case Expression.Division division
            when isOfDecimals(division) ->
                Optional.of(ratioOfDecimals(print(division.dividend()), print(division.divisor())));
            default -> Optional.empty();
        });
    }

    private static boolean isOfDecimals(Expression.Division division) {
        List<Type.Family> families = division.operands().stream()
                .map(operand -> operand.type().family())
                .toList();
        return families.contains(Type.Family.DECIMAL)
                && List.of(Type.Family.DECIMAL, Type.Family.INTEGER).containsAll(families);
    }

    private String ratioOfDecimals(String dividend, String divisor) {
        return deployment.call(HitcubeFunction.HITCUBE_RATIO, dividend, divisor);
    }

    private String aggregate(Metric.Aggregate metric) {
        String value = filtered(metric, metric.where());
        return switch (metric.function()) {
            case SUM -> part("sum_" + metric.name(), Measure.SUM, value);
            case MIN -> part("min_" + metric.name(), Measure.MIN, value);
            case MAX -> part("max_" + metric.name(), Measure.MAX, value);
            case AVG ->
                ratioOfDecimals(
                        part("sum_" + metric.name(), Measure.SUM, value),
                        part("n_" + metric.name(), Measure.HITS, value + " IS NOT NULL"));
        };
    }

    private String ofVisits(Metric.VisitFigure figure) {
        Supplier<String> visits = () -> part("all_visits", Measure.VISITS, "TRUE");
        Supplier<String> bounces = () -> part("all_bounces", Measure.VISITS, "visit_pageviews < 2");
        return switch (figure) {
            case BOUNCES -> bounces.get();
            case BOUNCE_RATE -> ratio(bounces.get(), visits.get());
            case AVG_DURATION ->
                ratio(part("all_duration_ms", Measure.SUM_OVER_VISITS, "visit_duration_ms"), "1000 * " + visits.get());
            case PAGES_PER_VISIT ->
                ratio(part("all_pageviews", Measure.SUM_OVER_VISITS, "visit_pageviews"), visits.get());
        };
    }

    /** The name of a part, which metrics that need the same one share. */
    private String part(String name, Measure measure, String value) {
        for (Part part : ofVisitors) {
            if (part.measure() == measure && part.value().equals(value)) {
                return part.name();
            }
        }
        ofVisitors.add(new Part(name, measure, value));
        return name;
    }

    /** Of whole numbers; NULL for a divisor of zero. */
    static String ratio(String dividend, String divisor) {
        return "CAST(" + dividend + " AS DOUBLE) / CAST(" + divisor + " AS DOUBLE)";
    }

    private static String filtered(Metric metric, Optional<Expression> where) {
        String value = "value_" + metric.name();
        return where.isPresent() ? "if(where_" + metric.name() + ", " + value + ", NULL)" : value;
    }

    private static List<Input> valueAndCondition(Metric metric, Expression value, Optional<Expression> where) {
        return Stream.concat(
                        Stream.of(new Input("value_" + metric.name(), value)),
                        where.map(condition -> condition(metric, condition)).stream())
                .toList();
    }

    private static Input condition(Metric metric, Expression where) {
        return new Input("where_" + metric.name(), Input.condition(where));
    }

    private static Expression exact(Expression value) {
        return new Expression.Cast(value, Type.DECIMAL);
    }

    private static Stream<Metric> metricsIn(Expression formula) {
        return formula instanceof Expression.MetricValue value
                ? Stream.of(value.metric())
                : formula.operands().stream().flatMap(MetricParts::metricsIn);
    }
}
