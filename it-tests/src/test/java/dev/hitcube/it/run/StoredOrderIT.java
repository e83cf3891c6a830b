package dev.hitcube.it.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.it.TestHive;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Erasing a visitor rewrites a prepared day in any order. That may cost speed, and must change no number. */
class StoredOrderIT {
    private static final String REPORTS = """
            reports:
              pages%1$s: {dimensions: [page], metrics: [hits, visits, visitors, avg_duration]}
              steps%1$s: {funnel: {A: page = '/1', B: page = '/2', C: page = '/1'}, dimensions: [entry_page]}
              trail%1$s: {paths: {of: page, steps: 3}}
            """;

    @Test
    void aShuffledDayGivesTheSameRows() throws IOException {
        Site site = new Site(REPORTS.formatted("")).write(Site.folderOf(1) + "/a.json", log());
        site.run();
        String days = site.database + ".prepared_days";
        TestHive.shared()
                .execute("SET hive.optimize.sort.dynamic.partition.threshold=-1; INSERT OVERWRITE TABLE " + days
                        + " PARTITION (day) SELECT * FROM " + days + " SORT BY visitor, md5(CAST(time_ms AS STRING))");

        assertThat(site.define(REPORTS.formatted("_again")).run().err()).doesNotContain("Reading logs");

        for (String report : List.of("pages", "steps", "trail")) {
            assertThat(site.export(report + "_again")).isEqualTo(site.export(report));
        }
        assertThat(site.rows("count(*)", "trail_again")).isNotEqualTo(List.of("0"));
    }

    /** Visitors of all sizes, from one long visit to many short ones. */
    private static String log() {
        Random random = new Random(1);
        StringBuilder log = new StringBuilder();
        for (int hit = 0; hit < 4000; hit++) {
            log.append("{\"gsid\":\"v%d\",\"action\":\"impress\",\"url\":\"/%d\",\"screate_tst\":%d}\n"
                    .formatted(random.nextInt(1 + random.nextInt(40)), random.nextInt(5), 1_704_067_200 + 20 * hit));
        }
        return log.toString();
    }
}
