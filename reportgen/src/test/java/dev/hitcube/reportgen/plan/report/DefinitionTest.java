package dev.hitcube.reportgen.plan.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.reportgen.load.ProjectLoader;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.plan.Deployment;
import dev.hitcube.reportgen.plan.prepare.Layout;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored period is computed again when its report's definition changes, and only then. */
class DefinitionTest {
    private static final String PROJECT = """
            source: {logs: logs}
            calendar: {zone: UTC, week_starts: monday}
            visits: {timeout: 30m, returning_within: 20d}
            dimensions:
              ab: data['ab']
            metrics:
              orders: {count: hits, where: action = 'buy'}
              revenue: {sum: "data['price']", where: action = 'pay'}
              pages: {distinct: url, where: action = 'see'}
              slow: {percentile: "data['ms']", at: 95, where: action = 'load'}
              basket: revenue / orders
            reports:
              sales:
                granularity: day
                where: ip <> ''
                visits_with: action = 'cart'
                dimensions: [ab, visitor_type]
                metrics: [basket, pages, slow, bounces]
                totals: rollup
                top: {ab: 5}
              trend: {metrics: [hits], compare: previous}
              buying: {funnel: {Look: action = 'look', Take: action = 'take'}}
              trails: {paths: {of: page, steps: 3}}
              loyalty: {retention: {periods: 4}}
            """;

    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zone: UTC            | zone: CET
            monday               | sunday
            30m                  | 31m
            20d                  | 21d
            ['ab']               | ['cd']
            count: hits          | count: visits
            buy'                 | bought'
            sum:                 | max:
            price                | cost
            pay'                 | paid'
            distinct: url        | distinct: ip
            see'                 | saw'
            ['ms']               | ['ns']
            at: 95               | at: 90
            load'                | loaded'
            revenue / orders     | orders / revenue
            ip <>                | url <>
            cart                 | bag
            ab, visitor_type     | visitor_type, ab
            basket, pages        | pages, basket
            bounces              | bounce_rate
            rollup               | cube
            ab: 5                | ab: 6
            ', compare: previous'| ''
            Look:                | See:
            take'                | took'
            of: page             | of: ab
            steps: 3             | steps: 4
            periods: 4           | periods: 5
            """)
    void whatChangesRowsChangesIt(String from, String to) throws IOException {
        assertThat(definitions(PROJECT.replace(from, to))).isNotEqualTo(definitions(PROJECT));
    }

    @Test
    void anotherGrainOrTheNameOfAHiddenMetricDoesNot() throws IOException {
        String changed =
                PROJECT.replace("granularity: day", "granularity: [day, week]").replace("orders", "sold");
        assertThat(definitions(changed)).isEqualTo(definitions(PROJECT));
    }

    @Test
    void theFingerprintsAreThoseOfFormat1() throws IOException {
        assertThat(String.join(" ", definitions(PROJECT)))
                .isEqualTo("1f01917e4252 7f5da51ca1f8 0bade3adbc77 3acfe806473c 7772c91ff9b8");
    }

    @Test
    void soAreThoseOfRegexes() throws IOException {
        String yaml = PROJECT.replace("ip <> ''", "url RLIKE '\\b(it''s|a b)\\B' AND split(ip, '\\.')[0] = '10'");
        assertThat(definitions(yaml).getFirst()).isEqualTo("64a3deb3a9d9");
    }

    private List<String> definitions(String yaml) throws IOException {
        Project project = ProjectLoader.load(Files.writeString(folder.resolve("site.yaml"), yaml));
        Layout layout = ReportPlan.layoutOf(project, "days", List.of());
        return project.reports().stream()
                .map(report -> new ReportPlan(project, Deployment.LOCAL, layout, report).definition())
                .toList();
    }
}
