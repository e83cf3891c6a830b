package dev.hitcube.reportgen.plan.prepare;

import static java.util.stream.Collectors.toCollection;

import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Expression.DimensionValue;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.Input;
import dev.hitcube.reportgen.plan.TableColumn;
import dev.hitcube.reportgen.plan.Tables;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The columns of prepared days. A value that one hit or one visit decides is stored; what mixes the two is computed
 * from its stored parts when a report runs. A column's comment is the fingerprint of its definition, and columns are
 * only ever added, so that days whose logs have gone still serve the definitions that they were prepared for.
 */
public final class Layout {
    /** What is known of each hit before visits are formed. */
    static final List<TableColumn> OF_HIT = List.of(
            new TableColumn("visitor", Type.STRING),
            new TableColumn("site", Type.STRING),
            new TableColumn("time_ms", Type.BIGINT),
            new TableColumn("is_pageview", Type.BOOLEAN));

    /** What {@code hitcube_visits} adds. */
    static final List<TableColumn> OF_VISIT = List.of(
            new TableColumn("visit_id", Type.BIGINT),
            new TableColumn("visit_number", Type.INT),
            new TableColumn("visit_duration_ms", Type.BIGINT),
            new TableColumn("visit_hits", Type.BIGINT),
            new TableColumn("visit_pageviews", Type.BIGINT),
            new TableColumn("hit_number", Type.BIGINT));

    private static final int MAX_NAME_LENGTH = 100;

    private final Project project;
    private final Definitions definitions;
    private final String table;
    private final List<TableColumn> columns;
    private final SortedMap<String, Input> byDefinition = new TreeMap<>();

    /** {@code existing} has the table's columns if it exists, and is empty if not. */
    public Layout(Project project, String table, List<TableColumn> existing, List<Input> inputs) {
        this.project = project;
        this.definitions = new Definitions(project);
        this.table = table;
        this.columns = new ArrayList<>(existing);
        if (existing.isEmpty()) {
            columns.addAll(OF_HIT);
            columns.addAll(OF_VISIT);
        }
        for (Input input : inputs) {
            parts(input.value()).forEach(part -> store(input.name(), part));
        }
    }

    public String table() {
        return table;
    }

    /** All of the table's, in its order, without the partition column {@code day}. */
    public List<TableColumn> columns() {
        return List.copyOf(columns);
    }

    public Statement createTable() {
        return new Tables(project)
                .create("Prepared days: each hit with its visit, and what the reports read.", table, columns, "day");
    }

    /** What the project's definitions fill, by the column's name, in an order that no name or history changes. */
    public List<Input> stored() {
        return List.copyOf(byDefinition.values());
    }

    /** The column that holds an expression whole, if one does. */
    public Optional<String> columnOf(Expression expression) {
        if (!isStorable(expression)) {
            return Optional.empty();
        }
        return expression.equals(project.source().pageview())
                ? Optional.of("is_pageview")
                : Optional.ofNullable(byDefinition.get(definitions.of(expression)))
                        .map(Input::name);
    }

    /** The columns that a day must have been prepared with, to give these inputs. */
    public Set<String> columnsBehind(List<Input> inputs) {
        return inputs.stream()
                .flatMap(input -> parts(input.value()))
                .map(part -> columnOf(part).orElseThrow())
                .collect(toCollection(TreeSet::new));
    }

    /** Whether an expression, or any dimension behind it, has such a node. */
    public static boolean reaches(Expression expression, Predicate<Expression> test) {
        return test.test(expression) || inside(expression).stream().anyMatch(inner -> reaches(inner, test));
    }

    /** The operands of an expression, or what a computed dimension is defined by. */
    static List<Expression> inside(Expression expression) {
        return expression instanceof DimensionValue(Dimension.Computed computed)
                ? List.of(Input.label(computed.value()))
                : expression.operands();
    }

    static Optional<Dimension.PerVisit> asPick(Expression expression) {
        return expression instanceof DimensionValue(Dimension.PerVisit pick) ? Optional.of(pick) : Optional.empty();
    }

    private Stream<Expression> parts(Expression expression) {
        if (isStorable(expression)) {
            return expression.equals(project.source().pageview()) ? Stream.empty() : Stream.of(expression);
        }
        return inside(expression).stream().flatMap(this::parts);
    }

    private static boolean isStorable(Expression expression) {
        return asPick(expression).isPresent()
                || (!expression.type().isOpen()
                        && reaches(expression, Expression.Column.class::isInstance)
                        && !reaches(expression, Layout::isPerVisit));
    }

    private static boolean isPerVisit(Expression node) {
        return node instanceof DimensionValue value && !(value.dimension() instanceof Dimension.Computed);
    }

    private void store(String inputName, Expression part) {
        String definition = definitions.of(part);
        TableColumn column = columns.stream()
                .filter(existing -> existing.comment().equals(definition))
                .findFirst()
                .orElseGet(() -> {
                    String name = part instanceof DimensionValue value
                            ? Input.of(value.dimension()).name()
                            : inputName;
                    TableColumn added =
                            new TableColumn(freeName(name), part.type().hiveName(), definition);
                    columns.add(added);
                    return added;
                });
        byDefinition.putIfAbsent(definition, new Input(column.name(), part));
    }

    private String freeName(String wanted) {
        String stem = wanted.substring(0, Math.min(wanted.length(), MAX_NAME_LENGTH));
        List<String> taken = columns.stream().map(TableColumn::name).toList();
        String name = stem;
        for (int number = 2; taken.contains(name); number++) {
            name = stem + "_" + number;
        }
        return name;
    }
}
