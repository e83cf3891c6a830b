package dev.hitcube.reportgen.plan;

import dev.hitcube.reportgen.hiveql.Statement;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The Hive settings that results depend on. A server's own values, and the user's, never decide these. */
public final class Settings {
    /** Each open ORC file takes a few megabytes. */
    private static final int MAX_OPEN_FILES = 64;

    private Settings() {}

    public static List<Statement> pinned() {
        return Stream.of(
                        group(
                                "Hive 3 and Hive 4 each refuse the settings that only the other has.",
                                "hive.conf.validation=false"),
                        group(
                                "Visits are formed from sorted rows, and these would drop or merge the sort.",
                                "hive.remove.orderby.in.subquery=false",
                                "hive.optimize.reducededuplication=false",
                                "hive.cbo.enable=false"),
                        group(
                                "Each of these can lose or mix up rows on some version of Hive.",
                                "hive.vectorized.execution.ptf.enabled=false",
                                "hive.optimize.cte.materialize.threshold=-1",
                                "hive.optimize.shared.work=false",
                                "hive.optimize.topnkey=false",
                                "hive.optimize.ppd.windowing=false",
                                "hive.mapjoin.hybridgrace.hashtable=false",
                                "hive.tez.dynamic.semijoin.reduction=false"),
                        group(
                                "Answers come from the files, never from statistics or a cache.",
                                "hive.compute.query.using.stats=false",
                                "hive.optimize.metadataonly=false",
                                "hive.query.results.cache.enabled=false",
                                "hive.stats.column.autogather=false"),
                        group(
                                "Logs may lie in subfolders, and beside folders that are no partitions.",
                                "mapreduce.input.fileinputformat.input.dir.recursive=true",
                                // With "skip", a partition whose value has a quote or a colon is left out in silence.
                                "hive.msck.path.validation=ignore"),
                        group(
                                "A metastore on Derby cannot add a thousand partitions at once.",
                                "hive.msck.repair.batch.size=100"),
                        group(
                                "One statement writes many days and periods.",
                                "hive.exec.dynamic.partition=true",
                                "hive.exec.dynamic.partition.mode=nonstrict",
                                "hive.exec.max.dynamic.partitions=1000000",
                                "hive.exec.max.dynamic.partitions.pernode=1000000",
                                "hive.exec.max.created.files=10000000",
                                "hive.error.on.empty.partition=false"),
                        group(
                                "Expressions that convert times use UTC, whatever zone the server is in.",
                                "hive.local.time.zone=UTC"),
                        group(
                                "Unless this is set, Tez gets the limit of MapReduce: 120, too few for a dozen stages.",
                                "tez.counters.max=10000"),
                        group(
                                "After a spill, the pipelined sorter can cut its buffer into tiny pieces and run out of memory.",
                                "tez.runtime.sorter.class=LEGACY"),
                        group(
                                "The default, a tree, takes a third of the time that writing prepared days does.",
                                "orc.dictionary.implementation=hash"),
                        group("Strict mode would refuse a join with a table of one row.", "hive.mapred.mode=nonstrict"))
                .flatMap(List::stream)
                .toList();
    }

    /** For the next statement, which may write this many partitions. Sorting by partition keeps one file open. */
    public static List<Statement> toWrite(long partitions) {
        boolean many = partitions > MAX_OPEN_FILES;
        return group(
                "",
                "hive.optimize.sort.dynamic.partition=" + many,
                "hive.optimize.sort.dynamic.partition.threshold=" + (many ? 1 : -1));
    }

    /** Makes a plain SELECT stream a table's files in their stored order, whatever their size. */
    public static List<Statement> toStream() {
        return group(
                "",
                "hive.fetch.task.conversion=more",
                "hive.fetch.task.conversion.threshold=-1",
                "hive.fetch.task.caching=false");
    }

    private static List<Statement> group(String comment, String... settings) {
        return IntStream.range(0, settings.length)
                .mapToObj(i -> new Statement(i == 0 ? comment : "", "SET " + settings[i]))
                .toList();
    }
}
