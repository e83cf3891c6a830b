package dev.hitcube.reportgen.plan.report;

import dev.hitcube.core.calendar.Calendar;
import dev.hitcube.core.calendar.Period;
import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.calendar.Span;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.Settings;
import dev.hitcube.reportgen.plan.TableColumn;
import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.reportgen.plan.prepare.Layout;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What one report needs from prepared days, and the statements that compute it. */
public final class ReportPlan {
    /** The scratch table in which {@link #replace} can list the periods that it wrote. */
    public static final String WRITTEN = "hitcube_written";

    private static final String STAGED = "hitcube_staged";

    private final Project project;
    private final Deployment deployment;
    private final Layout layout;
    private final Report report;
    private final Planner planner;
    private final Calendar calendar;
    private final Tables tables;
    private final ResultTable table;
    private final boolean needsEarlierVisits;

    public ReportPlan(Project project, Deployment deployment, Layout layout, Report report) {
        this.project = project;
        this.deployment = deployment;
        this.layout = layout;
        this.report = report;
        this.planner = Planner.of(project, report);
        this.calendar = project.calendar();
        this.tables = new Tables(project);
        this.table = new ResultTable(tables, report.name(), planner.keys(), planner.figures());
        this.needsEarlierVisits = HitSteps.needVisitorType(allInputs(project, report));
    }

    /** The columns of prepared days that serve all of a project's reports; see {@link Layout}. */
    public static Layout layoutOf(Project project, String table, List<TableColumn> existing) {
        List<Input> inputs = project.reports().stream()
                .flatMap(report -> allInputs(project, report).stream())
                .toList();
        return new Layout(project, table, existing, inputs);
    }

    public Report report() {
        return report;
    }

    public ResultTable table() {
        return table;
    }

    /** A fingerprint of all that decides a period's rows, but for the logs. A faster query does not change it. */
    public String definition() {
        Definitions definitions = new Definitions(project);
        return Definitions.fingerprint(
                definitions.ofDays(),
                calendar.weekStarts(),
                needsEarlierVisits ? project.returningWithinDays() : "",
                report.dimensions().stream().map(definitions::ofNamed).toList(),
                definitions.of(report.where()),
                definitions.of(report.visitsWith()),
                planner.definition(definitions));
    }

    /** The whole periods that a range of days touches. */
    public Periods touching(LocalDate from, LocalDate to) {
        return new Periods(
                calendar,
                report.grains().stream()
                        .map(grain -> calendar.covering(grain, from, to))
                        .toList());
    }

    /** The columns without which a day serves no row. */
    public Set<String> requiredColumns() {
        return layout.columnsBehind(requiredInputs(project, report));
    }

    /** By a metric's name, the columns without which it is NULL. */
    public Map<String, Set<String>> columnsOfFigures() {
        Map<String, Set<String>> columns = new LinkedHashMap<>();
        planner.inputsOfFigures().forEach((name, inputs) -> columns.put(name, layout.columnsBehind(inputs)));
        return columns;
    }

    /** The days whose hits make up the rows of some periods, apart from those that they are compared with. */
    public Days daysOf(Span span) {
        if (planner.periodsAhead() == 0) {
            return Days.of(span);
        }
        Period last =
                calendar.periodAt(span.grain(), calendar.startOf(span.last().plusDays(1)) - 1);
        for (int i = 0; i < planner.periodsAhead(); i++) {
            last = calendar.next(last);
        }
        return Days.between(span.first(), last.lastDay());
    }

    /** The period that the first of some is compared with. */
    public Optional<Span> comparedWith(Span span) {
        return planner.looksBack() ? Optional.of(calendar.before(span)) : Optional.empty();
    }

    /** Some days, and those that tell whether their visitors are new. */
    public Days withEarlierVisits(Days days) {
        return needsEarlierVisits ? days.andBefore(project.returningWithinDays()) : days;
    }

    /** The days whose hits some periods read, with those that they are compared with. */
    public Days daysOfHits(Span span) {
        return daysOf(span).plus(comparedWith(span).map(Days::of).orElse(Days.NONE));
    }

    /** Every day that some periods depend on. */
    public Days daysBehind(Span span) {
        return withEarlierVisits(daysOfHits(span));
    }

    /**
     * Replaces the periods that have rows, and leaves the others as they are.
     *
     * @param columns the table's, in its order
     * @param listWritten whether to list those periods in {@link #WRITTEN}
     */
    public List<Statement> replace(Scope scope, List<TableColumn> columns, boolean listWritten) {
        Computation computation = computation(scope);
        With steps = result(computation, columns);
        List<Statement> statements = new ArrayList<>(computation.preludes());
        String insert = "FROM " + steps.last() + "\n"
                + table.overwrite(Select.withoutFrom().columns("*"));
        if (listWritten) {
            List<TableColumn> period =
                    List.of(new TableColumn("grain", Type.STRING), new TableColumn("period", Type.STRING));
            statements.addAll(tables.scratch("", WRITTEN, period));
            insert += "\nINSERT OVERWRITE TABLE " + tables.name(WRITTEN)
                    + "\nSELECT grain, period GROUP BY grain, period";
        }
        statements.addAll(Settings.toWrite(count(scope.periods())));
        statements.add(Statement.of(steps.then(insert)));
        return statements;
    }

    /** Replaces all of some periods without knowing what is stored. Nothing is dropped until the new rows exist. */
    public List<Statement> replaceBlindly(Scope scope) {
        Computation computation = computation(scope);
        With steps = result(computation, table.columns());
        List<Statement> statements = new ArrayList<>(computation.preludes());
        statements.addAll(tables.scratch("Its rows.", STAGED, steps.then("SELECT * FROM " + steps.last())));
        statements.add(new Statement(
                "An overwrite alone would keep a period that has no rows any more.",
                table.clear(scope.periods()).sql()));
        statements.addAll(Settings.toWrite(count(scope.periods())));
        statements.add(
                Statement.of(table.overwrite(Select.from(tables.name(STAGED)).columns("*"))));
        return statements;
    }

    private Computation computation(Scope scope) {
        Periods read = planner.looksBack() ? Comparison.periods(scope) : scope.periods();
        Days days = Days.union(read.spans().stream().map(this::daysOf));
        return new Computation(
                project,
                deployment,
                report,
                scope,
                new HitSteps(project, deployment, layout, report, days, scope.unusable()));
    }

    private With result(Computation computation, List<TableColumn> columns) {
        Coverage coverage = computation.scope.coverage();
        With steps = planner.plan(computation);
        Select result = Select.from(steps.last());
        coverage.table().ifPresent(logs -> result.join("CROSS JOIN " + logs));
        for (String name : TableColumn.names(columns)) {
            result.column(name.equals("complete") ? coverage.isComplete() : name, name);
        }
        if (planner.periodsAhead() > 0) {
            result.where("hitcube_starts <= " + coverage.reach());
        }
        if (computation.scope.closedOnly()) {
            result.where(coverage.isComplete());
        }
        steps.add("finished", "", result.columns("grain", "period"));
        return steps;
    }

    /** At least as many as there are. */
    private static long count(Periods periods) {
        return periods.spans().stream()
                .mapToLong(span -> {
                    long days = Days.of(span).size();
                    return switch (span.grain()) {
                        case HOUR -> 25 * days;
                        case DAY -> days;
                        case WEEK -> 1 + days / 7;
                        default -> 1 + days / 28;
                    };
                })
                .sum();
    }

    private static List<Input> requiredInputs(Project project, Report report) {
        return Stream.of(
                        report.dimensions().stream().map(Input::of).toList(),
                        HitSteps.filters(report),
                        Planner.of(project, report).inputs())
                .flatMap(List::stream)
                .toList();
    }

    private static List<Input> allInputs(Project project, Report report) {
        List<Input> inputs = new ArrayList<>(requiredInputs(project, report));
        Planner.of(project, report).inputsOfFigures().values().forEach(inputs::addAll);
        return inputs;
    }
}
