package dev.hitcube.reportgen.plan.report;

import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.tally.Breakdowns;
import dev.hitcube.core.tally.Measure;
import dev.hitcube.reportgen.hiveql.Lines;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Computes the parts of some metrics for every period, breakdown and set of dimension values. Hits are sorted by what
 * is counted distinctly, so that no cell needs a set of values and no hit is copied for each subtotal.
 */
final class Cells {
    /** The columns of prepared days that the parts may read. */
    private static final List<String> COLUMNS =
            List.of("visitor", "visit_id", "hit_number", "visit_duration_ms", "visit_pageviews");

    private final Computation computation;
    private final MetricParts parts;
    private final List<Dimension> dimensions;
    private final List<List<String>> breakdowns;
    private final Map<String, String> dimensionColumns = new LinkedHashMap<>();
    private final List<Select> partials = new ArrayList<>();

    Cells(Computation computation, MetricParts parts, List<Dimension> dimensions, List<List<Dimension>> breakdowns) {
        this.computation = computation;
        this.parts = parts;
        this.dimensions = dimensions;
        this.breakdowns = breakdowns.stream().map(Dimension::names).toList();
        dimensions.stream().map(Input::of).forEach(input -> dimensionColumns.put(input.name(), input.name()));
    }

    /** The columns of prepared days that the hits must have. */
    List<String> columns() {
        List<String> columns = new ArrayList<>(List.of("time_ms"));
        COLUMNS.stream().filter(this::reads).forEach(columns::add);
        return columns;
    }

    /** What else they must have. */
    List<Input> inputs() {
        return Stream.concat(dimensions.stream().map(Input::of), parts.inputs().stream())
                .distinct()
                .toList();
    }

    /** Adds steps that tally the hits of an earlier step. Their names end with the suffix. */
    void tally(With steps, String hits, Periods periods, String suffix) {
        tallyVisitors(steps, hits, periods, suffix);
        parts.apart().forEach((part, metric) -> {
            String name = metric.name() + suffix;
            String values = steps.add("values_" + name, "", values(hits, part, metric instanceof Metric.Distinct));
            if (metric instanceof Metric.Percentile percentile) {
                tallyPercentile(steps, values, periods, part, percentile, name);
            } else {
                List<Part> once = List.of(new Part(part.name(), Measure.DISTINCT, "TRUE"));
                List<String> owning = List.of("counted", "NULL", "time_ms");
                steps.add(
                        "tally_of_" + name,
                        "",
                        computation.tally(values, periods, breakdowns(), owning, dimensionColumns, once));
                remember(steps.last(), once);
            }
        });
    }

    /** Adds the step that has a row for each cell, with {@link Computation#CELL}, the dimensions and the parts. */
    void addUp(With steps) {
        if (partials.size() > 1) {
            steps.add("partials", "", partials);
        }
        steps.add("cells", "", Computation.addUp(steps.last(), dimensionColumns.keySet(), parts.all()));
    }

    private void tallyVisitors(With steps, String hits, Periods periods, String suffix) {
        String from = hits;
        List<Part> given = parts.ofVisitors();
        if (reads("visitor")) {
            ByVisitor byVisitor = new ByVisitor(computation.deployment, reads("visit_id"), dimensionColumns.keySet());
            given = given.stream()
                    .map(part -> part.value().equals("TRUE")
                            ? part
                            : new Part(part.name(), part.measure(), byVisitor.carry(part.value(), part.name())))
                    .toList();
            from = byVisitor.sort(steps, Select.from(hits), suffix);
        }
        List<String> owning =
                List.of(reads("visitor") ? "visitor" : "NULL", reads("visit_id") ? ByVisitor.VISIT : "NULL", "time_ms");
        steps.add(
                "tally" + suffix, "", computation.tally(from, periods, breakdowns(), owning, dimensionColumns, given));
        remember(steps.last(), given);
    }

    private Select values(String hits, Part part, boolean sorted) {
        Select values = Select.from(hits)
                .columns("time_ms")
                .columns(dimensionColumns.keySet())
                .column(part.value(), "counted")
                .where(part.value() + " IS NOT NULL");
        return sorted ? values.sorted(List.of("counted"), List.of("counted")) : values;
    }

    private void tallyPercentile(
            With steps, String values, Periods periods, Part part, Metric.Percentile percentile, String name) {
        List<String> withValue = new ArrayList<>(Dimension.names(dimensions));
        withValue.add(Breakdowns.UNNAMED);
        Map<String, String> columns = new LinkedHashMap<>(dimensionColumns);
        columns.put("counted", "CAST(counted AS STRING)");
        steps.add(
                "histogram_" + name,
                "How often each value occurs in a cell.",
                computation.tally(
                        values,
                        periods,
                        new Breakdowns(withValue, breakdowns),
                        List.of("NULL", "NULL", "time_ms"),
                        columns,
                        List.of(new Part("times", Measure.HITS, "TRUE"))));
        String value = "CAST(counted AS " + Type.DECIMAL + ")";
        List<String> cell = new ArrayList<>(Computation.CELL);
        cell.addAll(dimensionColumns.keySet());
        String window =
                Lines.clause("PARTITION BY", cell) + "\nORDER BY " + value + "\nROWS BETWEEN UNBOUNDED PRECEDING AND ";
        steps.add(
                "ranks_" + name,
                "",
                Select.from(steps.last())
                        .columns(cell)
                        .column(value, "amount")
                        .column("sum(times) OVER (\n" + Lines.indent(window) + "CURRENT ROW)", "up_to")
                        .column("sum(times) OVER (\n" + Lines.indent(window) + "UNBOUNDED FOLLOWING)", "in_all"));
        steps.add(
                "upper_" + name,
                "The least of these has the nearest rank.",
                Select.from(steps.last())
                        .columns(cell)
                        .column("amount", part.name())
                        .where("100BD * up_to >= " + percentile.at().toPlainString() + "BD * in_all"));
        remember(steps.last(), List.of(part));
    }

    /** Notes a step of partial cells that has some of the parts. */
    private void remember(String step, List<Part> present) {
        Select partial = Select.from(step).columns(Computation.CELL).columns(dimensionColumns.keySet());
        List<String> names = present.stream().map(Part::name).toList();
        parts.all()
                .forEach(part ->
                        partial.column(names.contains(part.name()) ? part.name() : part.typedNull(), part.name()));
        partials.add(partial);
    }

    private boolean reads(String column) {
        return parts.ofVisitors().stream().anyMatch(part -> switch (column) {
            case "visitor" -> part.measure().needsOwner();
            case "visit_id", "hit_number" -> part.measure().needsVisit();
            default -> part.value().startsWith(column);
        });
    }

    private Breakdowns breakdowns() {
        return new Breakdowns(Dimension.names(dimensions), breakdowns);
    }
}
