package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.string;

import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.tally.Breakdowns;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.Tables;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a {@link Planner} works with while it writes one statement. */
final class Computation {
    /** The columns that {@link #tally} gives before the dimensions. */
    static final List<String> CELL = List.of("grain", "period", "starts", "ends", "grouped_by");

    final Project project;
    final Deployment deployment;
    final Scope scope;

    private final Report report;
    private final HitSteps hits;
    private final Tables tables;
    private final Map<String, List<Statement>> preludes = new LinkedHashMap<>();

    Computation(Project project, Deployment deployment, Report report, Scope scope, HitSteps hits) {
        this.project = project;
        this.deployment = deployment;
        this.scope = scope;
        this.report = report;
        this.hits = hits;
        this.tables = new Tables(project);
    }

    /** Steps whose last has the report's hits, with some columns that every prepared day has, and the inputs. */
    With hits(List<String> columns, List<Input> inputs) {
        return hits.select(columns, inputs, this);
    }

    String resultTable() {
        return tables.name(report.name());
    }

    /** Runs a query beforehand, once, and returns the table that has its rows. */
    String stage(String table, String comment, String query) {
        preludes.putIfAbsent(table, tables.scratch(comment, table, query));
        return tables.name(table);
    }

    List<Statement> preludes() {
        return preludes.values().stream().flatMap(List::stream).toList();
    }

    /**
     * Partial sums for every period and breakdown, under the names of {@link #CELL}, the dimensions and the parts.
     *
     * @param owning the owner, visit and time of a row; see {@code hitcube_tally}
     * @param dimensions from the name of each to its value
     */
    Select tally(
            String from,
            Periods periods,
            Breakdowns breakdowns,
            List<String> owning,
            Map<String, String> dimensions,
            List<Part> parts) {
        List<String> arguments = new ArrayList<>(List.of(string(periods.toString()), string(breakdowns.toString())));
        arguments.addAll(owning);
        arguments.addAll(dimensions.values());
        parts.forEach(part -> arguments.add(string(part.measure().label()) + ", " + part.value()));
        List<String> results = new ArrayList<>(CELL);
        results.addAll(dimensions.keySet());
        parts.forEach(part -> results.add(part.name()));
        return Select.from(from).tableFunction(deployment.name(HitcubeFunction.HITCUBE_TALLY), arguments, results);
    }

    /** Adds up the partial sums of each cell. */
    static Select addUp(String from, Collection<String> dimensions, List<Part> parts) {
        List<String> keys = Stream.concat(CELL.stream(), dimensions.stream()).toList();
        Select cells = Select.from(from).columns(keys).groupBy(keys);
        parts.forEach(part -> cells.column(part.combined(), part.name()));
        return cells;
    }
}
