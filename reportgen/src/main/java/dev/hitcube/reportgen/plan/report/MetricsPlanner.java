package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.identifier;

import dev.hitcube.core.calendar.Periods;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Metrics by dimensions, with subtotals. */
final class MetricsPlanner implements Planner {
    private final List<Dimension> dimensions;
    private final Report.Metrics report;

    MetricsPlanner(List<Dimension> dimensions, Report.Metrics report) {
        this.dimensions = dimensions;
        this.report = report;
    }

    @Override
    public List<TableColumn> keys() {
        return Stream.concat(
                        Stream.of(new TableColumn("grouped_by", Type.STRING)), Planner.columnsOf(dimensions).stream())
                .toList();
    }

    @Override
    public List<TableColumn> figures() {
        return report.metrics().stream()
                .flatMap(metric -> columnNames(metric).map(name -> new TableColumn(name, metric.type())))
                .toList();
    }

    @Override
    public List<Input> inputs() {
        return report.top().isEmpty()
                ? List.of()
                : MetricParts.inputsOf(report.metrics().get(0));
    }

    @Override
    public Map<String, List<Input>> inputsOfFigures() {
        Map<String, List<Input>> inputs = new LinkedHashMap<>();
        report.metrics().forEach(metric -> inputs.put(metric.name(), MetricParts.inputsOf(metric)));
        return inputs;
    }

    @Override
    public boolean looksBack() {
        return report.compare();
    }

    @Override
    public List<?> definition(Definitions definitions) {
        return List.of(
                report.metrics().stream()
                        .map(metric -> metric.name() + " " + definitions.of(metric))
                        .toList(),
                report.breakdowns().stream().map(Dimension::names).toList(),
                report.top().stream()
                        .map(top -> top.dimension().name() + " " + top.count())
                        .toList(),
                report.compare());
    }

    @Override
    public With plan(Computation computation) {
        List<Metric> present = report.metrics().stream()
                .filter(metric -> !computation.scope.absentFigures().contains(metric.name()))
                .toList();
        MetricParts parts = new MetricParts(computation.project, computation.deployment, present);
        Cells cells = new Cells(computation, parts, dimensions, report.breakdowns());
        With steps;
        if (report.top().isEmpty()) {
            steps = computation.hits(cells.columns(), cells.inputs());
            Periods periods = report.compare() ? Comparison.periods(computation.scope) : computation.scope.periods();
            cells.tally(steps, steps.last(), periods, "");
        } else {
            steps = new TopValues(computation, report).tallyFolded(cells);
        }
        cells.addUp(steps);

        Select measured = Planner.result(steps.last(), dimensions).columns("grouped_by");
        for (Metric metric : report.metrics()) {
            measured.column(
                    present.contains(metric)
                            ? parts.valueOf(metric)
                            : new TableColumn(metric.name(), metric.type()).typedNull(),
                    identifier(metric.name()));
        }
        if (report.compare()) {
            new Comparison(computation, dimensions, report.metrics()).add(steps, measured);
        } else {
            steps.add("measured", "", measured);
        }
        return steps;
    }

    private Stream<String> columnNames(Metric metric) {
        return report.compare() ? Stream.of(metric.name(), Comparison.previous(metric)) : Stream.of(metric.name());
    }
}
