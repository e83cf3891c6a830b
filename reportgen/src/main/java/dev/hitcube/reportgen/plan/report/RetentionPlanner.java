package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.string;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Source;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How many of each period's visitors came back in the periods after it. */
final class RetentionPlanner implements Planner {
    private final List<Dimension> dimensions;
    private final int periods;

    /** A visit's hits are numbered, but a visitor's first hit may tie in time with one on another site. */
    private final List<Input> tieBreak;

    RetentionPlanner(Source source, List<Dimension> dimensions, Report.Retention retention) {
        this.dimensions = dimensions;
        this.periods = retention.periods();
        this.tieBreak = source.order().filter(order -> source.site().isPresent() && !dimensions.isEmpty()).stream()
                .map(order -> new Input("tie_break", order))
                .toList();
    }

    @Override
    public List<TableColumn> keys() {
        List<TableColumn> keys = new ArrayList<>(Planner.columnsOf(dimensions));
        keys.add(new TableColumn("periods_later", Type.INT));
        return keys;
    }

    @Override
    public List<TableColumn> figures() {
        return List.of(new TableColumn("visitors", Type.BIGINT), new TableColumn("retention", Type.DOUBLE));
    }

    @Override
    public List<Input> inputs() {
        return tieBreak;
    }

    @Override
    public int periodsAhead() {
        return periods;
    }

    @Override
    public List<?> definition(Definitions definitions) {
        return List.of("retention", periods);
    }

    @Override
    public With plan(Computation computation) {
        List<Input> inputs = dimensions.stream().map(Input::of).toList();
        With steps = computation.hits(
                List.of("visitor", "time_ms", "visit_id", "hit_number"),
                Stream.concat(inputs.stream(), tieBreak.stream()).toList());
        List<String> order = new ArrayList<>(List.of("visitor", "time_ms"));
        order.addAll(Select.ascending(Input.names(tieBreak)));
        order.addAll(List.of("visit_id", "hit_number"));
        steps.add(
                "by_visitor",
                "",
                Select.from(steps.last())
                        .columns("*")
                        .where("visitor IS NOT NULL")
                        .sorted(List.of("visitor"), order));
        List<String> arguments = new ArrayList<>(List.of(
                string(computation.scope.periods().toString()), Integer.toString(periods), "visitor", "time_ms"));
        arguments.addAll(Input.names(inputs));
        List<String> keys = new ArrayList<>(List.of("grain", "period", "periods_later", "starts", "ends"));
        List<String> results = new ArrayList<>(keys);
        results.addAll(List.of("visitors", "cohort"));
        results.addAll(Input.names(inputs));
        keys.addAll(Input.names(inputs));
        steps.add(
                "cohorts",
                "A visitor has the dimensions of their first hit in the period.",
                Select.from(steps.last())
                        .tableFunction(
                                computation.deployment.name(HitcubeFunction.HITCUBE_COHORTS), arguments, results));
        steps.add(
                "retained",
                "",
                Planner.result(steps.last(), dimensions)
                        .columns("periods_later")
                        .column("sum(visitors)", "visitors")
                        .column(MetricParts.ratio("sum(visitors)", "sum(cohort)"), "retention")
                        .groupBy(keys));
        return steps;
    }
}
