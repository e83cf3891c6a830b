package dev.hitcube.reportgen.load;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.hitcube.core.calendar.Grain;
import dev.hitcube.reportgen.model.Metric;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;

/** Holds the schema for editors to what the loader takes. */
class JsonSchemaTest {
    static final Map<String, List<String>> KEYS = Map.of(
            "", Keys.PROJECT,
            "/properties/calendar", Keys.CALENDAR,
            "/properties/visits", Keys.VISITS,
            "/definitions/source", Keys.SOURCE,
            "/definitions/column", Keys.COLUMN,
            "/definitions/dimension", Keys.DIMENSION,
            "/definitions/metric", Keys.METRIC,
            "/definitions/report", Keys.REPORT,
            "/definitions/report/properties/paths", Keys.PATHS,
            "/definitions/report/properties/retention", Keys.RETENTION);

    private static final JsonNode JSON = read();
    static final Schema SCHEMA =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7).getSchema(JSON);

    @Test
    void describesExactlyTheLoadersKeys() {
        KEYS.forEach((pointer, keys) -> {
            JsonNode properties = JSON.at(pointer + "/properties");
            assertThat(properties.propertyNames()).as(pointer).containsExactlyInAnyOrderElementsOf(keys);
            assertThat(JSON.at(pointer + "/additionalProperties").asBoolean(true))
                    .isFalse();
        });
    }

    @Test
    void hasTheLoadersWordsAndLimits() {
        JsonNode report = JSON.at("/definitions/report/properties");

        assertThat(report.at("/granularity/anyOf/0/enum"))
                .map(JsonNode::asString)
                .isEqualTo(words(Grain.values()));
        assertThat(report.at("/totals/anyOf/0/enum")).map(JsonNode::asString).isEqualTo(Totals.WORDS);
        assertThat(JSON.at("/definitions/metric/properties/count/enum"))
                .map(JsonNode::asString)
                .isEqualTo(words(Metric.Unit.values()));
        assertThat(JSON.at("/properties/calendar/properties/week_starts/enum"))
                .map(JsonNode::asString)
                .isEqualTo(words(DayOfWeek.values()));
        assertThat(report.at("/metrics/description").asString()).contains(MetricReader.BUILT_IN);
        assertThat(report.at("/paths/properties/steps/maximum").asInt()).isEqualTo(ReportReader.MAX_STEPS);
        assertThat(report.at("/retention/properties/periods/maximum").asInt()).isEqualTo(ReportReader.MAX_PERIODS);
        assertThat(report.at("/top/additionalProperties/maximum").asInt()).isEqualTo(ReportReader.MAX_TOP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"news/news.yaml", "movies/movies.yaml"})
    void takesTheExamples(String example) throws IOException {
        assertThat(SCHEMA.validate(Files.readString(Path.of("../examples", example)), InputFormat.YAML))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "keep: 400",
                "source: {logs: a, table: b}",
                "source: {logs: a, tolerate: 1}",
                "dimensions: {my-page: url}",
                "dimensions: {d: {first: url, last: url}}",
                "metrics: {m: {percentile: create_tst}}",
                "reports: {r: {metrics: hits, granularity: daily}}",
                "reports: {r: {metrics: hits, paths: {}}}"
            })
    void refusesWhatTheLoaderRefuses(String yaml, @TempDir Path folder) {
        assertThat(Projects.mistakes(Projects.project(folder, yaml))).isNotEmpty();
        assertThat(SCHEMA.validate(yaml, InputFormat.YAML)).isNotEmpty();
    }

    private static List<String> words(Enum<?>[] values) {
        return Stream.of(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    private static JsonNode read() {
        return new ObjectMapper().readTree(ProjectLoader.class.getResourceAsStream("/hitcube.schema.json"));
    }
}
