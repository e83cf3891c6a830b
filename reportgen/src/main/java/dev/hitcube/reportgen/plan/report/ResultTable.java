package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.string;

import dev.hitcube.core.calendar.Grain;
import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.calendar.Span;
import dev.hitcube.reportgen.hiveql.Lines;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.plan.TableColumn;
import dev.hitcube.reportgen.plan.Tables;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The table of a report. Each period is a partition of one sorted file, so it is replaced and exported by itself. */
public final class ResultTable {
    public static final List<String> PARTITION = List.of("grain", "period");

    private static final TableColumn COMPLETE = new TableColumn("complete", Type.BOOLEAN);

    private final Tables tables;
    private final String table;
    private final List<TableColumn> keys;
    private final List<TableColumn> figures;

    ResultTable(Tables tables, String table, List<TableColumn> keys, List<TableColumn> figures) {
        this.tables = tables;
        this.table = table;
        this.keys = keys;
        this.figures = figures;
    }

    /** Those of a new table, without its partition columns. */
    public List<TableColumn> columns() {
        return Stream.of(keys, figures, List.of(COMPLETE)).flatMap(List::stream).toList();
    }

    /** Whether a table with these columns differs from a new one in no more than the order and lack of figures. */
    public boolean canGrowFrom(List<TableColumn> stored) {
        return stored.size() > keys.size()
                && IntStream.range(0, keys.size()).allMatch(i -> keys.get(i).matches(stored.get(i)))
                && stored.stream().allMatch(column -> columns().stream().anyMatch(column::matches));
    }

    public Statement create() {
        return tables.create("The report " + table + ".", table, columns(), PARTITION.toArray(String[]::new));
    }

    public List<String> exportedNames() {
        return Stream.concat(PARTITION.stream(), columns().stream().map(TableColumn::name))
                .toList();
    }

    /** How many of the exported columns, from the first, the rows are sorted by. */
    public int sortedColumns() {
        return PARTITION.size() + keys.size();
    }

    /**
     * The rows of some periods, or just the complete ones.
     *
     * @param sort whether to sort them, rather than take them as they are stored
     */
    public String select(List<Span> spans, boolean closedOnly, boolean sort) {
        Select rows = Select.from(tables.name(table))
                .columns(PARTITION)
                .columns(TableColumn.names(columns()))
                .where(condition(spans));
        if (closedOnly) {
            rows.where(COMPLETE.name());
        }
        return (sort ? rows.clause("ORDER BY", order()) : rows).toString();
    }

    /** Drops the stored periods among some, and any stored total if they include one. */
    public Statement clear(Periods periods) {
        return tables.dropPartitions(table, specifications(periods));
    }

    /** What {@link #clear} puts in {@code PARTITION (...)}. */
    public static List<String> specifications(Periods periods) {
        return periods.spans().stream()
                .map(span -> span.grain() == Grain.TOTAL ? "grain = 'total'" : String.join(", ", bounds(span)))
                .toList();
    }

    /** Replaces each period that has rows in a query, which gives the table's columns and then its partition's. */
    public String overwrite(Select rows) {
        return "INSERT OVERWRITE TABLE " + tables.name(table) + " PARTITION (grain, period)\n"
                + rows.sorted(PARTITION, order());
    }

    /** The condition that {@code grain} and {@code period} are among some periods. */
    static String condition(List<Span> spans) {
        return Lines.anyOf(
                spans.stream().map(span -> String.join(" AND ", bounds(span))).toList());
    }

    private List<String> order() {
        return Select.ascending(Stream.concat(PARTITION.stream(), TableColumn.names(keys).stream())
                .toList());
    }

    private static List<String> bounds(Span span) {
        String grain = "grain = " + string(span.grain().label());
        return span.grain() == Grain.TOTAL
                ? List.of(grain, "period = '" + span.first() + "/" + span.last() + "'")
                : List.of(
                        grain,
                        "period >= '" + span.first() + "'",
                        "period < '" + span.last().plusDays(1) + "'");
    }
}
