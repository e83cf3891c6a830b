package dev.hitcube.reportgen.plan.report;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.tally.Measure;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How many visits began with each sequence of a dimension's values. */
final class PathsPlanner implements Planner {
    private final List<Dimension> dimensions;
    private final Report.Paths paths;
    private final List<String> stepNames;

    PathsPlanner(List<Dimension> dimensions, Report.Paths paths) {
        this.dimensions = dimensions;
        this.paths = paths;
        this.stepNames = IntStream.rangeClosed(1, paths.steps())
                .mapToObj(step -> "step_" + step)
                .toList();
    }

    @Override
    public List<TableColumn> keys() {
        List<TableColumn> keys = new ArrayList<>(Planner.columnsOf(dimensions));
        stepNames.forEach(name -> keys.add(new TableColumn(name, Type.STRING)));
        return keys;
    }

    @Override
    public List<TableColumn> figures() {
        return List.of(new TableColumn("visits", Type.BIGINT));
    }

    @Override
    public List<Input> inputs() {
        return List.of(Input.of(paths.of()));
    }

    @Override
    public List<?> definition(Definitions definitions) {
        return List.of("paths", definitions.of(Input.of(paths.of()).value()), paths.steps());
    }

    @Override
    public With plan(Computation computation) {
        String value = Input.of(paths.of()).name();
        Journeys journeys =
                new Journeys(computation, dimensions, inputs(), "is_pageview AND " + value + " IS NOT NULL");
        journeys.follow(HitcubeFunction.HITCUBE_PATH, List.of(value, Integer.toString(paths.steps())), "path");
        Map<String, String> values = new LinkedHashMap<>();
        stepNames.forEach(name -> values.put(name, "path[" + values.size() + "]"));
        With steps = journeys.count(values, List.of(new Part("visits", Measure.HITS, "TRUE")));
        steps.add(
                "paths",
                "",
                Planner.result(steps.last(), dimensions).columns(stepNames).columns("visits"));
        return steps;
    }
}
