package dev.hitcube.runner.run;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import dev.hitcube.reportgen.hiveql.Statement;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.Settings;
import dev.hitcube.reportgen.plan.TableColumn;
import dev.hitcube.reportgen.plan.Tables;
import dev.hitcube.runner.Failure;
import dev.hitcube.runner.hive.HiveFailure;
import dev.hitcube.runner.hive.HiveSession;
import dev.hitcube.runner.hive.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A project's database on a Hive session: runs plans there, and tells what it holds. */
final class Database {
    private static final Pattern OWN_REFUSAL = Pattern.compile("(?s)hitcube_(?:claim|folders): (.*)");
    private static final int DROPS_A_STATEMENT = 100;

    final HiveSession session;
    final Tables tables;
    final Deployment deployment;
    private final Map<String, String> settings = new HashMap<>();

    Database(Project project, Deployment deployment, HiveSession session) {
        this.session = session;
        this.deployment = deployment;
        this.tables = new Tables(project);
        execute(Settings.pinned());
    }

    /** Those of some tables that exist. Fails if one is not the project's own. */
    Set<String> claim(List<String> names) {
        Row answers = ask(names.stream()
                .map(name -> tables.claim(deployment, name, List.of()))
                .collect(joining(", ")));
        return IntStream.range(0, names.size())
                .filter(i -> answers.text(i).equals("own"))
                .mapToObj(names::get)
                .collect(toCollection(HashSet::new));
    }

    /** The values of hitcube's functions of constants, whose refusals are whole sentences. */
    Row ask(String values) {
        try {
            return session.rows("SELECT " + values).get(0);
        } catch (HiveFailure e) {
            Matcher refusal = OWN_REFUSAL.matcher(e.reason());
            throw refusal.find() ? new Failure(refusal.group(1)) : e;
        }
    }

    void execute(Statement statement) {
        execute(List.of(statement));
    }

    /** After a lost connection, which takes scratch tables with it, the statements run again from the first. */
    void execute(List<Statement> statements) {
        session.repeatable(() -> statements.forEach(statement -> {
            if (!statement.isSetting()) {
                session.execute(statement.sql());
            } else if (!statement.sql().equals(settings.get(nameOf(statement)))) {
                session.setUp(statement.sql());
                settings.put(nameOf(statement), statement.sql());
            }
        }));
    }

    /** Runs statements, and returns the rows that they left in a scratch table. */
    List<Row> collect(List<Statement> statements, String scratch) {
        List<Row> rows = new ArrayList<>();
        session.repeatable(() -> {
            execute(statements);
            rows.clear();
            rows.addAll(session.rows("SELECT * FROM " + tables.name(scratch)));
        });
        return rows;
    }

    /** A table's columns, but for so many that it is partitioned by. */
    List<TableColumn> columns(String table, int partitionColumns) {
        List<TableColumn> all = session.rows("DESCRIBE " + tables.name(table)).stream()
                .map(row -> new TableColumn(cell(row, 0), cell(row, 1), cell(row, 2)))
                .takeWhile(column -> !column.type().isEmpty())
                .toList();
        return all.subList(0, all.size() - partitionColumns);
    }

    Map<String, String> properties(String table) {
        Map<String, String> properties = new HashMap<>();
        session.rows("SHOW TBLPROPERTIES " + tables.name(table))
                .forEach(row -> properties.put(cell(row, 0), cell(row, 1)));
        return properties;
    }

    List<Partition> partitions(String table) {
        return session.rows("SHOW PARTITIONS " + tables.name(table)).stream()
                .map(row -> Partition.named(row.text(0)))
                .toList();
    }

    /** Drops partitions with their files. */
    void drop(String table, List<Partition> partitions) {
        dropWhere(table, partitions.stream().map(Partition::specification).toList());
    }

    /** Each condition is what stands in {@code PARTITION (...)}, and costs the metastore a pass over the table. */
    void dropWhere(String table, List<String> conditions) {
        for (int first = 0; first < conditions.size(); first += DROPS_A_STATEMENT) {
            List<String> some = conditions.subList(first, Math.min(conditions.size(), first + DROPS_A_STATEMENT));
            deleting(table, tables.dropPartitions(table, some), true);
        }
    }

    /** Drops a table with its files. */
    void drop(String table) {
        deleting(table, tables.drop(table), false);
    }

    /** Apache Hive 3 does not know {@code external.table.purge}, and deletes only the files of managed tables. */
    private void deleting(String table, Statement drop, boolean tableStays) {
        boolean managed = session.majorVersion() < 4 && makeManaged(table);
        execute(drop);
        if (managed && tableStays) {
            execute(tables.setProperties(table, Map.of("EXTERNAL", "TRUE")));
        }
    }

    private boolean makeManaged(String table) {
        try {
            execute(tables.setProperties(table, Map.of("EXTERNAL", "FALSE")));
            return true;
        } catch (HiveFailure e) {
            // The distributions that insist on transactional managed tables do know the property.
            return false;
        }
    }

    private static String nameOf(Statement setting) {
        return setting.sql().substring(0, setting.sql().indexOf('='));
    }

    private static String cell(Row row, int column) {
        return Objects.toString(row.get(column), "").strip();
    }
}
