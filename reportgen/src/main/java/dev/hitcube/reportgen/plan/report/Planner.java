package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.identifier;

import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import java.util.List;
import java.util.Map;

/** Plans one kind of report. What all kinds share is in {@link ReportPlan}. */
interface Planner {
    static Planner of(Project project, Report report) {
        return switch (report.kind()) {
            case Report.Metrics metrics -> new MetricsPlanner(report.dimensions(), metrics);
            case Report.Funnel funnel -> new FunnelPlanner(report.dimensions(), funnel);
            case Report.Paths paths -> new PathsPlanner(report.dimensions(), paths);
            case Report.Retention retention -> new RetentionPlanner(project.source(), report.dimensions(), retention);
        };
    }

    /** The columns that tell the rows of a period apart, in the order in which they are sorted. */
    List<TableColumn> keys();

    /** The columns after the keys. */
    List<TableColumn> figures();

    /** What no row can be computed without, beside the report's dimensions and filters. */
    List<Input> inputs();

    /** All that its rows depend on, beside what every kind of report has. */
    List<?> definition(Definitions definitions);

    /** By a figure's name, what only that figure needs. Without it, the figure is NULL. */
    default Map<String, List<Input>> inputsOfFigures() {
        return Map.of();
    }

    /** Whether a period's rows depend on the period before it. */
    default boolean looksBack() {
        return false;
    }

    /** How many later periods a period's rows depend on. */
    default int periodsAhead() {
        return 0;
    }

    /**
     * Steps whose last gives {@code grain}, {@code period}, the keys and the figures, and as {@code hitcube_starts} and
     * {@code hitcube_ends} the times of the latest period that a row is about.
     */
    With plan(Computation computation);

    static List<TableColumn> columnsOf(List<Dimension> dimensions) {
        return dimensions.stream()
                .map(dimension -> new TableColumn(dimension.name(), Type.STRING))
                .toList();
    }

    /** The start of a last step, from one that has the period's columns and the dimensions under their query names. */
    static Select result(String from, List<Dimension> dimensions) {
        Select result =
                Select.from(from).columns("grain", "period", "starts AS hitcube_starts", "ends AS hitcube_ends");
        dimensions.forEach(dimension -> result.column(Input.of(dimension).name(), identifier(dimension.name())));
        return result;
    }
}
