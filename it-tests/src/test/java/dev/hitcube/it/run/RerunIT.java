package dev.hitcube.it.run;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.it.Outcome;
import dev.hitcube.it.TestHive;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What a run reuses, and what it notices. */
class RerunIT {
    @Test
    void anUnchangedRerunOpensNoLogFile() throws IOException {
        Site site = new Site(Site.TRAFFIC).log(1, "a.json", "ann", "bob").log(2, "a.json", "ann");
        assertThat(site.run().err()).contains("3 hits read for 2 days, 0 lines rejected");
        String first = site.export("traffic");

        // Same name and size, so only a run that opened it could tell.
        site.write(Site.folderOf(2) + "/a.json", "?".repeat(Site.hits(2, "ann").length()));

        assertThat(site.run().err()).contains("0 hits read", "2 prepared days reused", "needs no work");
        assertThat(site.export("traffic")).isEqualTo(first).contains("week,2024-01-01,,3,2,false");
    }

    @Test
    void aOneDayRunCompletesTheDayBeforeAndListsOtherStaleDays() {
        Site site = new Site("reports: {traffic: {metrics: [hits, visitors]}}")
                .log(1, "a.json", "ann")
                .log(5, "a.json", "ann");
        site.run();
        site.log(1, "late.json", "bob").log(6, "a.json", "cid");

        site.runDay(6);

        assertThat(site.traffic())
                .containsExactly("day|2024-01-01|1|1|true", "day|2024-01-05|1|1|true", "day|2024-01-06|1|1|false");
        assertThat(site.status())
                .contains("have changed: 2024-01-01\n", "from 2024-01-06 to 2024-01-06", "Report traffic", "done");
    }

    @Test
    void aCorrectedFileReplacesItsDayAndAnEmptiedDayLosesItsRows() {
        Site site = new Site(Site.TRAFFIC).log(1, "a.json", "ann", "bob").log(2, "a.json", "cid");
        site.run();

        site.log(1, "a.json", "bob").write(Site.folderOf(2) + "/a.json", "\n").run();

        assertThat(site.traffic()).containsExactly("day|2024-01-01|1|1|true", "week|2024-01-01|1|1|false");
        assertThat(site.rows("visitor", "visit")).containsExactly("bob");
    }

    @Test
    void aDayThatWasHalfThereIsReadOnlyOnceMore() {
        Site site = new Site("source: {logs: logs, partitions: [date, hour]}\n" + Site.TRAFFIC);
        site.write(Site.folderOf(1) + "/hour=11/a.json", Site.hits(1, "ann")).run("--format", "none");

        Outcome rerun = site.write(Site.folderOf(1) + "/hour=12/a.json", Site.hits(1, "bob"))
                .run("--format", "none");

        assertThat(rerun.err().lines())
                .filteredOn(line -> line.contains(" logs"))
                .hasSize(1);
        assertThat(site.traffic()).contains("day|2024-01-01|2|2|false");
    }

    @Test
    void exportsAreSortedEvenIfTheTableIsNot() throws IOException {
        String report = "reports: {pages: {granularity: [hour, day], dimensions: [page], metrics: [hits]}}";
        Site site = new Site(report);
        // So many periods that Hive sorts the rows by partition once more.
        IntStream.rangeClosed(1, 3).forEach(day -> site.log(day, "a.json", "\uD83D\uDE00", "b", "\uFF5E", "a"));
        site.run();
        String sorted = site.export("pages");
        assertThat(sorted.lines().skip(1).limit(4).map(row -> row.split(",")[3]))
                .containsExactly("/a", "/b", "/\uFF5E", "/\uD83D\uDE00");

        String partition = "grain = 'day' AND period = '2024-01-02'";
        TestHive.shared()
                .execute("INSERT OVERWRITE TABLE " + site.database + ".pages PARTITION ("
                        + partition.replace(" AND", ",") + ") SELECT grouped_by, page, hits, complete FROM "
                        + site.database + ".pages WHERE " + partition + " ORDER BY page DESC");

        site.run();
        assertThat(site.export("pages")).isEqualTo(sorted);
    }

    @Test
    void onlyTheLatestTotalIsKept() {
        Site site = new Site("reports: {traffic: {granularity: total, metrics: [hits, visitors]}}")
                .log(1, "a.json", "ann")
                .log(2, "a.json", "ann");
        site.run();
        site.runDay(1);
        assertThat(site.traffic()).containsExactly("total|2024-01-01/2024-01-01|1|1|true");
        site.run();
        assertThat(site.traffic()).containsExactly("total|2024-01-01/2024-01-02|2|1|false");
    }

    @Test
    void closedOnlySkipsWhatIsNotComplete() throws IOException {
        Site site = new Site("reports: {traffic: {granularity: [hour, day, week], metrics: [hits, visitors]}}")
                .log(1, "a.json", "ann")
                .log(2, "a.json", "bob");

        site.run("--closed-only");

        assertThat(site.traffic()).containsExactly("day|2024-01-01|1|1|true", "hour|2024-01-01T12:00+00:00|1|1|true");
        assertThat(site.export("traffic")).doesNotContain("false");
    }

    @Test
    void aFileThatFailsARunCanBeTakenAway() throws IOException {
        Site site = new Site(Site.TRAFFIC).log(1, "a.json", "ann");
        String bad = Site.folderOf(1) + "/bad.json";
        site.write(bad, Site.hits(1, "bob") + "{broken\n");

        assertThat(site.command().run().exited(1).err())
                .contains("1 line of 3 on 2024-01-01", "bad.json (malformed)", "set source.tolerate to 34%");
        assertThat(site.rows("`day`, reason, line", "rejected")).containsExactly("2024-01-01|malformed|{broken");
        assertThat(site.status()).contains("failed: 1 line of 3", "2024-01-01  malformed  1 line");

        Files.delete(site.folder.resolve(bad));
        site.run();

        assertThat(site.traffic()).contains("day|2024-01-01|1|1|false");
        assertThat(site.rows("line", "rejected")).isEmpty();
    }

    @Test
    void aProjectWithoutReportsOrLogsIsRefused() {
        Site site = new Site("").write("logs/README", "");
        assertThat(site.command().run().exited(2).err()).contains("no reports");
        assertThat(site.define(Site.TRAFFIC).command().run().exited(1).err()).contains("There are no log files in");
    }

    @Test
    void aViewIsReadAgainByEveryRun() {
        Site raw = new Site(Site.TRAFFIC).log(1, "a.json", "ann");
        raw.run("--format", "none");
        TestHive.shared().execute("CREATE VIEW " + raw.database + ".seen AS SELECT * FROM " + raw.database + ".hit");
        Site site = new Site("source: {table: " + raw.database + ".seen, partitions: [date]}\n" + Site.TRAFFIC);
        site.run("--format", "none");

        raw.log(1, "b.json", "bob");
        site.run("--format", "none");

        assertThat(site.traffic()).contains("day|2024-01-01|2|2|false");
    }

    @Test
    void aThousandStoredPeriodsAreReplacedAndDroppedAtOnce() {
        Site site = new Site(
                "source: {logs: logs, partitions: []}\nreports: {hourly: {granularity: hour, metrics: [hits]}}");
        String log = hitsInHours(IntStream.range(0, 1300));
        site.write("logs/a.json", log).run("--format", "none");

        site.write("logs/b.json", log).run("--format", "none");
        assertThat(site.rows("count(*), min(hits), max(hits)", "hourly")).containsExactly("1300|2|2");

        site.write("logs/a.json", hitsInHours(IntStream.of(0, 600)))
                .write("logs/b.json", hitsInHours(IntStream.of(1299)))
                .run("--format", "none", "--rebuild");
        assertThat(site.rows("period, hits", "hourly"))
                .containsExactly("2024-01-01T00:00+00:00|1", "2024-01-26T00:00+00:00|1", "2024-02-24T03:00+00:00|1");
    }

    private static String hitsInHours(IntStream hoursOf2024) {
        return hoursOf2024
                .mapToObj(hour -> "{\"screate_tst\":" + (1_704_067_200 + 3600 * hour) + "}\n")
                .collect(joining());
    }
}
