package dev.hitcube.reportgen.plan.report;

import static java.util.stream.Collectors.toMap;

import dev.hitcube.core.visit.Visit;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.reportgen.plan.prepare.Layout;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The first steps of every report: its hits, from prepared days. */
final class HitSteps {
    private final Project project;
    private final Deployment deployment;
    private final Layout layout;
    private final Report report;
    private final Days days;
    private final Days daysOfEarlierVisits;

    HitSteps(Project project, Deployment deployment, Layout layout, Report report, Days days, Scope.Unusable unusable) {
        this.project = project;
        this.deployment = deployment;
        this.layout = layout;
        this.report = report;
        this.days = days.minus(unusable.hits());
        this.daysOfEarlierVisits = days.andBefore(project.returningWithinDays()).minus(unusable.visits());
    }

    static List<Input> filters(Report report) {
        return Stream.of(
                        report.where().map(where -> new Input("filter_" + report.name(), Input.condition(where))),
                        report.visitsWith()
                                .map(with -> new Input("filter_visits_" + report.name(), Input.condition(with))))
                .flatMap(Optional::stream)
                .toList();
    }

    static boolean needVisitorType(List<Input> inputs) {
        return inputs.stream().anyMatch(input -> Layout.reaches(input.value(), HitSteps::isVisitorType));
    }

    With select(List<String> columns, List<Input> inputs, Computation computation) {
        With steps = new With();
        steps.add("prepared", "", Select.from(table()).columns("*").where(days.condition()));
        if (needVisitorType(inputs) || needVisitorType(filters(report))) {
            addVisitorType(
                    steps,
                    computation.stage("hitcube_comebacks", "The visits with which visitors came back.", comebacks()));
        }
        report.visitsWith().ifPresent(condition -> keepVisitsWith(steps, condition));
        Select hits = Select.from(steps.last()).columns(columns);
        inputs.stream()
                .collect(toMap(Input::name, input -> print(input.value()), (first, same) -> first, LinkedHashMap::new))
                .forEach((name, value) -> hits.column(value, name));
        report.where().ifPresent(condition -> hits.where(print(Input.condition(condition))));
        steps.add("hits", "", hits);
        return steps;
    }

    /** Staged, so that a report with several passes over its hits finds them once, and Hive knows how few they are. */
    private String comebacks() {
        With steps = new With();
        String day = "visit_id DIV " + Visit.IDS_A_DAY;
        String before = "lag(" + day + ") OVER (PARTITION BY visitor, site ORDER BY visit_id)";
        steps.add(
                "first_visits",
                "The first visit of each day that a visitor came to a site.",
                Select.from(table())
                        .columns("visitor", "visit_id")
                        .column(day + " - " + before, "days_away")
                        .where(daysOfEarlierVisits.condition())
                        .where("visit_number = 1 AND hit_number = 1"));
        return steps.then(Select.from(steps.last())
                .columns("visitor", "visit_id")
                .where("days_away <= " + project.returningWithinDays())
                .toString());
    }

    private static void addVisitorType(With steps, String comebacks) {
        String type = """
                CASE
                  WHEN h.visit_number > 1 OR c.visit_id IS NOT NULL THEN 'returning'
                  WHEN h.visit_number = 1 THEN 'new'
                END""";
        steps.add(
                "typed",
                "",
                Select.from("prepared h")
                        .join("LEFT JOIN " + comebacks + " c ON c.visitor = h.visitor AND c.visit_id = h.visit_id")
                        .columns("h.*")
                        .column(type, "visitor_type"));
    }

    private void keepVisitsWith(With steps, Expression condition) {
        String all = steps.last();
        steps.add(
                "matches",
                "Whole visits are kept for one such hit.",
                Select.from(all).columns("visitor", "visit_id").where(print(Input.condition(condition))));
        steps.add(
                "matched",
                "",
                Select.from(all + " h")
                        .join("LEFT SEMI JOIN matches m ON m.visitor = h.visitor AND m.visit_id = h.visit_id")
                        .columns("h.*"));
    }

    private String print(Expression expression) {
        return deployment.print(
                project, expression, node -> layout.columnOf(node).or(() -> computed(node)));
    }

    private Optional<String> computed(Expression node) {
        if (node instanceof Expression.DimensionValue value && value.dimension() instanceof Dimension.Computed mixed) {
            return Optional.of(print(Input.label(mixed.value())));
        }
        return isVisitorType(node) ? Optional.of("visitor_type") : Optional.empty();
    }

    private static boolean isVisitorType(Expression node) {
        return node instanceof Expression.DimensionValue value && value.dimension() instanceof Dimension.VisitorType;
    }

    private String table() {
        return new Tables(project).name(layout.table());
    }
}
