package dev.hitcube.runner.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.hitcube.core.calendar.Calendar;
import dev.hitcube.core.calendar.Grain;
import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.calendar.Span;
import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.plan.TableColumn;
import dev.hitcube.reportgen.plan.report.ReportPlan;
import dev.hitcube.reportgen.plan.report.ResultTable;
import dev.hitcube.reportgen.plan.report.Scope;
import dev.hitcube.runner.state.StoredPeriod;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The table of one report, as it is stored. */
final class Results {
    final ReportPlan plan;
    final String name;
    private final Database database;
    private final List<TableColumn> columns;
    private final List<Partition> partitions;

    /** A table that does not exist has no columns. */
    Results(ReportPlan plan, Database database, List<TableColumn> columns, List<Partition> partitions) {
        this.plan = plan;
        this.name = plan.report().name();
        this.database = database;
        this.columns = new ArrayList<>(columns);
        this.partitions = new ArrayList<>(partitions);
    }

    /** Why the table cannot take the report's rows, if it cannot. */
    Optional<String> changeOfShape(Calendar calendar) {
        if (!columns.isEmpty() && !plan.table().canGrowFrom(columns)) {
            return Optional.of("its table has the columns (" + describe(columns) + "), and it now needs ("
                    + describe(plan.table().columns()) + ").");
        }
        return partitions.stream()
                .filter(partition -> grain(partition) == Grain.WEEK)
                .map(partition -> firstDay(partition).getDayOfWeek())
                .filter(weekday -> weekday != calendar.weekStarts())
                .findFirst()
                .map(weekday -> "its stored weeks start on " + weekday.name().toLowerCase(Locale.ROOT) + ".");
    }

    /** Creates the table, adds new metrics to it, or replaces it if its shape has changed. */
    void reshape(Calendar calendar, Journal journal) {
        if (columns.isEmpty() || changeOfShape(calendar).isPresent()) {
            Map<Span, StoredPeriod> remembered = journal.state.periodsOf(name);
            if (!remembered.isEmpty()) {
                remembered.clear();
                journal.save();
            }
            if (!columns.isEmpty()) {
                database.drop(name);
            }
            database.execute(plan.table().create());
            partitions.clear();
            columns.clear();
            columns.addAll(plan.table().columns());
        }
        List<TableColumn> added = plan.table().columns().stream()
                .filter(column -> columns.stream().noneMatch(column::matches))
                .toList();
        if (!added.isEmpty()) {
            database.execute(database.tables.addColumns(name, added));
            columns.addAll(added);
        }
    }

    /** The periods that had rows when the run began. */
    Set<Span> periods(Calendar calendar) {
        return periodsOf(partitions, calendar);
    }

    /** Computes a scope's periods. Of the stored periods that a test picks, those that get no rows are dropped. */
    void replace(Scope scope, Predicate<Span> obsolete) {
        Calendar calendar = scope.periods().calendar();
        List<Partition> doomed = new ArrayList<>(partitions.stream()
                .filter(partition -> obsolete.test(periodOf(partition, calendar)))
                .toList());
        List<Statement> statements = plan.replace(scope, columns, !doomed.isEmpty());
        if (doomed.isEmpty()) {
            database.execute(statements);
            return;
        }
        Set<Partition> written = database.collect(statements, ReportPlan.WRITTEN).stream()
                .map(row -> new Partition(ResultTable.PARTITION, List.of(row.text(0), row.text(1))))
                .collect(toSet());
        doomed.removeAll(written);
        drop(doomed, periodsOf(written, calendar), calendar);
    }

    /** Periods that are left with no rows go by the range, which spares naming every hour of a year. */
    private void drop(List<Partition> doomed, Set<Span> withRows, Calendar calendar) {
        Set<Span> emptied = periodsOf(doomed, calendar);
        emptied.removeIf(period -> period.grain() == Grain.TOTAL || withRows.contains(period));
        database.dropWhere(name, ResultTable.specifications(new Periods(calendar, emptied)));
        database.drop(
                name,
                doomed.stream()
                        .filter(partition -> !emptied.contains(periodOf(partition, calendar)))
                        .toList());
    }

    private static Set<Span> periodsOf(Collection<Partition> partitions, Calendar calendar) {
        return partitions.stream()
                .map(partition -> periodOf(partition, calendar))
                .collect(toCollection(HashSet::new));
    }

    private static Span periodOf(Partition partition, Calendar calendar) {
        LocalDate first = firstDay(partition);
        return grain(partition) == Grain.TOTAL
                ? Span.parse(String.join(" ", partition.values()))
                : calendar.covering(grain(partition), first, first);
    }

    private static Grain grain(Partition partition) {
        return Objects.requireNonNull(Grain.named(partition.values().get(0)));
    }

    private static LocalDate firstDay(Partition partition) {
        return LocalDate.parse(partition.values().get(1).substring(0, "2024-12-30".length()));
    }

    private static String describe(List<TableColumn> columns) {
        return columns.stream()
                .map(column -> column.name() + " " + column.type().toLowerCase(Locale.ROOT))
                .collect(joining(", "));
    }
}
