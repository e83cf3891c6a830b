package dev.hitcube.reportgen.script;

import static dev.hitcube.reportgen.hiveql.Quoting.identifier;
import static dev.hitcube.reportgen.hiveql.Quoting.string;
import static java.util.stream.Collectors.joining;

import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.reportgen.hiveql.Quoting;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Settings;
import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.reportgen.plan.prepare.Folders;
import dev.hitcube.reportgen.plan.prepare.HitTable;
import dev.hitcube.reportgen.plan.prepare.Layout;
import dev.hitcube.reportgen.plan.prepare.RejectedTable;
import dev.hitcube.reportgen.plan.prepare.Scan;
import dev.hitcube.reportgen.plan.prepare.VisitView;
import dev.hitcube.reportgen.plan.report.ReportPlan;
import dev.hitcube.reportgen.plan.report.Scope;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** A whole run as one script for Beeline. It knows nothing of what is stored, so it reuses nothing. */
public final class Script {
    private final Project project;
    private final Deployment deployment;
    private final Tables tables;
    private final Layout layout;
    private final Request request;
    private final List<ReportPlan> plans;

    /**
     * What a script is for.
     *
     * @param jar what follows {@code ADD JAR}, unless the functions are permanent
     * @param settings the user's own
     * @param rebuild whether to replace periods even from fewer logs than they had
     */
    public record Request(
            List<Report> reports,
            LocalDate from,
            LocalDate to,
            String jar,
            Map<String, String> settings,
            boolean rebuild) {}

    public Script(Project project, Deployment deployment, Request request) {
        this.project = project;
        this.deployment = deployment;
        this.request = request;
        this.tables = new Tables(project);
        this.layout = ReportPlan.layoutOf(project, Tables.PREPARED_BY_SCRIPT, List.of());
        this.plans = request.reports().stream()
                .map(report -> new ReportPlan(project, deployment, layout, report))
                .toList();
    }

    public String text() {
        Days days = Days.union(
                plans.stream().flatMap(plan -> periods(plan).spans().stream().map(plan::daysBehind)));
        Checks checks = new Checks(project, deployment, days);
        List<Statement> body = new ArrayList<>(List.of(claims(), tables.createDatabase(), tables.createState()));
        body.addAll(checks.listLogs());
        body.addAll(prepare(days));
        body.add(checks.tolerance());
        body.addAll(checks.noLogsLost(request.rebuild()));
        body.addAll(checks.measureCoverage());
        body.add(tables.setProperties(Tables.STATE, Map.of(Tables.SCRIPT_RAN, "true")));
        for (ReportPlan plan : plans) {
            body.add(plan.table().create());
            body.addAll(plan.replaceBlindly(new Scope(periods(plan), checks.coverage())));
        }
        List<Statement> statements = new ArrayList<>();
        request.settings().forEach((name, value) -> statements.add(Statement.of("SET " + name + "=" + value)));
        statements.addAll(Settings.pinned());
        statements.addAll(functions(body));
        statements.addAll(body);
        String title = "The reports of " + project.name() + " from " + request.from() + " to " + request.to();
        return "-- " + Quoting.comment(title) + ".\n-- Written by reportgen compile. Run it with beeline -f.\n"
                + statements.stream().map(Statement::text).collect(joining());
    }

    private Periods periods(ReportPlan plan) {
        return plan.touching(request.from(), request.to());
    }

    /** Registers the functions that some statements call. */
    private List<Statement> functions(List<Statement> callers) {
        if (deployment.functions().isPresent()) {
            return List.of();
        }
        String text = callers.stream().map(Statement::sql).collect(joining("\n"));
        List<Statement> statements =
                new ArrayList<>(List.of(new Statement("The SerDe and the functions.", "ADD JAR " + request.jar())));
        for (HitcubeFunction function : HitcubeFunction.values()) {
            if (text.contains(function.sqlName() + "(")) {
                statements.add(Statement.of(
                        "CREATE TEMPORARY FUNCTION " + function.sqlName() + " AS " + string(function.className())));
            }
        }
        return List.copyOf(statements);
    }

    private Statement claims() {
        Select claims = Select.withoutFrom();
        Stream.concat(Tables.ownOf(project).stream(), Stream.of(Tables.PREPARED_BY_SCRIPT))
                .forEach(table -> claims.column(tables.claim(deployment, table, List.of()), identifier(table)));
        for (ReportPlan plan : plans) {
            String name = plan.report().name();
            claims.column(tables.claim(deployment, name, plan.table().columns()), identifier(name));
        }
        return new Statement(
                "Stop before anything changes, if a table is not what this script expects.", claims.toString());
    }

    private List<Statement> prepare(Days days) {
        List<Statement> statements = new ArrayList<>();
        Optional<HitTable> hitTable = HitTable.of(project);
        hitTable.ifPresent(table -> {
            statements.addAll(table.replace());
            statements.addAll(table.findPartitions());
        });
        List<Folders.Range> folders =
                days.ranges().stream().map(new Folders(project)::holding).toList();
        RejectedTable rejected = new RejectedTable(project);
        statements.add(rejected.create());
        folders.forEach(range -> statements.add(rejected.clear(range)));
        project.keepDays()
                .ifPresent(keep -> statements.add(tables.dropPartitions(
                        Tables.REJECTED, List.of("`day` < '" + request.to().minusDays(keep) + "'"))));
        Statement create = layout.createTable();
        statements.add(
                new Statement(create.comment(), tables.drop(layout.table()).sql()));
        statements.add(Statement.of(create.sql()));
        statements.addAll(new Scan(project, deployment, layout, hitTable.isPresent()).of(folders, days));
        statements.addAll(new VisitView(project, layout).replace());
        return statements;
    }
}
