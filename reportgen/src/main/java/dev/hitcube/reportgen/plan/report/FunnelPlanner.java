package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.string;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.tally.Measure;
import dev.hitcube.reportgen.hiveql.Lines;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How many visits did each step of a funnel. */
final class FunnelPlanner implements Planner {
    private final List<Dimension> dimensions;
    private final List<Report.Step> steps;

    FunnelPlanner(List<Dimension> dimensions, Report.Funnel funnel) {
        this.dimensions = dimensions;
        this.steps = funnel.steps();
    }

    @Override
    public List<TableColumn> keys() {
        List<TableColumn> keys = new ArrayList<>(Planner.columnsOf(dimensions));
        keys.add(new TableColumn("step", Type.INT));
        keys.add(new TableColumn("name", Type.STRING));
        return keys;
    }

    @Override
    public List<TableColumn> figures() {
        return List.of(new TableColumn("visits", Type.BIGINT), new TableColumn("conversion", Type.DOUBLE));
    }

    @Override
    public List<Input> inputs() {
        return IntStream.range(0, steps.size())
                .mapToObj(i -> new Input(
                        "step_" + (i + 1), Input.condition(steps.get(i).condition())))
                .toList();
    }

    @Override
    public List<?> definition(Definitions definitions) {
        return steps.stream()
                .map(step -> string(step.name()) + definitions.of(step.condition()))
                .toList();
    }

    @Override
    public With plan(Computation computation) {
        List<String> conditions = Input.names(inputs());
        Journeys journeys = new Journeys(computation, dimensions, inputs(), Lines.anyOf(conditions));
        journeys.follow(HitcubeFunction.FUNNEL, conditions, "steps");
        List<Part> reached = IntStream.rangeClosed(1, steps.size())
                .mapToObj(step -> new Part("did_" + step, Measure.HITS, "steps >= " + step))
                .toList();
        With with = journeys.count(Map.of(), reached);
        String counts = Lines.call("array", reached.stream().map(Part::name).toList());
        String names = Lines.call(
                "array", steps.stream().map(step -> string(step.name())).toList());
        with.add(
                "stepped",
                "A row for each step.",
                Planner.result(with.last(), dimensions)
                        .join("LATERAL VIEW posexplode(" + counts + ") exploded AS place, visits")
                        .column("place + 1", "step")
                        .column(names + "[place]", "name")
                        .columns("visits")
                        .column(MetricParts.ratio("visits", "did_1"), "conversion"));
        return with;
    }
}
