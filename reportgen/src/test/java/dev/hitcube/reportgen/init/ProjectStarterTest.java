package dev.hitcube.reportgen.init;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hitcube.reportgen.load.InvalidProject;
import dev.hitcube.reportgen.load.ProjectLoader;
import dev.hitcube.reportgen.model.Report;
import dev.hitcube.reportgen.model.Source;
import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectStarterTest {
    private static final String HIT = "{\"ts\":\"2024-10-14T10:00:00Z\"}\n";

    @TempDir
    Path folder;

    private Findings findings;

    @Test
    void knowsTheHitLayout() throws IOException {
        List<String> yaml = start(Path.of("../examples/news/logs"));

        assertThat(yaml)
                .contains("partitions: [date]", "time: screate_tst", "visitor: gsid", "url: url")
                .contains("user_agent: http_headers['User-Agent']", "pageview: &pageview action = 'impress'")
                .doesNotContain("columns:");
        assertThat(ProjectLoader.load(out()).reports())
                .map(Report::name)
                .containsExactly("hits_per_day", "overview", "pages", "sources", "devices", "by_action");
    }

    @Test
    void readsTheMovieLog() throws IOException {
        assertThat(start(Path.of("../examples/movies/logs")))
                .contains("partitions: []", "custId: string", "time: time", "time_format: yyyy-MM-dd:HH:mm:ss")
                .contains("time_zone: UTC", "visitor: custid", "pageview: &pageview true", "by_activity:");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            nginx      | time_format: dd/MMM/yyyy:HH:mm:ss Z
            nginx      | url: if(split(request, ' ')[1] LIKE '/%', concat('https://shop.example.com', split(request, ' ')[1]), split(request, ' ')[1])
            nginx      | referrer: nullif(http_referer, '-')
            nginx      | visitor: concat_ws(' ', remote_addr, http_user_agent)
            proxied    | time: time_iso8601
            proxied    | visitor: concat_ws(' ', nvl(client_ip(http_x_forwarded_for), remote_addr), http_user_agent)
            proxied    | url: if(request_uri LIKE '/%', concat('https://', nvl(host, ''), request_uri), request_uri)
            caddy      | time: ts
            caddy      | user_agent: coalesce(request.headers['User-Agent'], request.headers['user-agent'])[0]
            caddy      | where: logger LIKE 'http.log.access%'
            ecs        | time: timestamp
            ecs        | referrer: http.request.referrer
            ecs        | visitor: concat_ws(' ', logged_source.ip, user_agent.original)
            ecs        | http_status: http.response.status_code
            segment    | visitor: anonymousid
            segment    | url: context.page.url
            segment    | pageview: &pageview type = 'page'
            cloudfront | time: concat(date, ' ', time)
            cloudfront | visitor: concat_ws(' ', c_ip, cs_user_agent)
            """)
    void knowsTheUsualLogs(String kind, String setting) throws IOException {
        assertThat(start(Path.of("src/test/logs", kind))).contains(setting);
        assertThat(findings.questions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            1728900000                          | t | ~~
            "1728900000.123"                    | t | ~~
            1728900000123                       | t | ~~
            1728900000123456                    | CAST(t AS BIGINT) DIV 1000    | ~~
            1728900000123456789                 | CAST(t AS BIGINT) DIV 1000000 | ~~
            {"$date":"2024-10-14T10:00:00Z"}    | t.date | ~~
            "2024-10-14 10:00:00,123"           | t | ~~
            20241014100000                      | t | yyyyMMddHHmmss
            "[14/Oct/2024:10:00:00 +0200]"      | t | '['dd/MMM/yyyy:HH:mm:ss Z']'
            "2024/10/14 10:00:00"               | t | yyyy/M/d H:mm:ss
            "Mon, 14 Oct 2024 10:00:00 GMT"     | t | EEE, d MMM yyyy H:mm:ss 'GMT'
            "Mon Oct  7 10:00:00 2024"          | t | EEE MMM ppd HH:mm:ss yyyy
            "04.10.2024 10:00"                  | t | d.M.yyyy H:mm
            "14/10/2024 10:00:00"               | t | d/M/yyyy H:mm:ss
            "10/14/2024 1:00:00 PM"             | t | M/d/yyyy h:mm:ss a
            """)
    void findsTheTimeAndItsFormat(String value, String expression, String format) throws IOException {
        log("a.json", "{\"request_time\":0.5,\"id\":1728900000,\"t\":" + value + "}");

        assertThat(start()).contains("time: " + expression);
        assertThat(ProjectLoader.load(out()).source().time().format().orElse(""))
                .isEqualTo(format);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"t":"04/10/2024 10:00"}  | d/M/yyyy H:mm or M/d/yyyy H:mm | 'time_format' has no value
            {"page":"/","size":1200}  | Which field is the time        | 'time' has no value
            """)
    void asksForWhatItCannotGuessAndDoesNotRunWithout(String line, String question, String mistake) throws IOException {
        log("a.json", line);
        start();

        assertThat(findings.questions()).singleElement().asString().contains(question);
        assertThatThrownBy(() -> ProjectLoader.load(out()))
                .isInstanceOf(InvalidProject.class)
                .hasMessageContaining(mistake);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            year=2024/month=10/day=14/hour=09/a  | partitions: [year, month, day, hour]
            host=a/dt=2024-10-14/more/a          | partitions: [host, dt]
            dt=20241014/a                        | partitions: [dt]
            dt=2024-10-14/host=/a                | partitions: [dt]
            date=2024-10-14/hour=15/a            | late: 24h
            2024/10/14/a                         | partitions: []
            day=14/a                             | partitions: []
            dt=yesterday/a                       | partitions: []
            date=2024-12-24/a                    | partitions: []
            """)
    void usesFoldersOnlyIfTheyTellTheHitsTime(String file, String setting) throws IOException {
        log(file, HIT);

        assertThat(start()).contains(setting);
    }

    @Test
    void readsEveryCompressionWhateverTheNameAndNoHiddenFile() throws IOException {
        log("access.log", "\uFEFF" + HIT.replace("\n", "\r\n\r\n"));
        List.of(".hidden", "_SUCCESS", "next.json.tmp").forEach(name -> log(name, "no JSON"));
        for (OutputStream packed : List.of(
                new GZIPOutputStream(Files.newOutputStream(folder.resolve("logs/access.log.1"))),
                new BZip2CompressorOutputStream(Files.newOutputStream(folder.resolve("logs/a.bz2"))),
                new ZstdOutputStream(Files.newOutputStream(folder.resolve("logs/a.zst"))))) {
            try (packed) {
                packed.write(HIT.getBytes(UTF_8));
            }
        }

        assertThat(start()).contains("logs: ../logs").noneMatch(line -> line.startsWith("tolerate"));
        assertThat(findings.guesses().get(0)).endsWith("4 lines from 4 of 4 files");
    }

    @Test
    void toleratesAFewBadLinesAndSaysSo() throws IOException {
        log("a.json", HIT.repeat(98) + "{\"ts\":null}\n{\"ts\":\"2024-1");

        assertThat(start()).contains("tolerate: 4%");
        assertThat(findings.guesses()).anyMatch(guess -> guess.contains("2 of the sampled lines cannot be counted"));
    }

    @Test
    void asksAboutForeignAndDamagedFiles() throws IOException {
        log("access.log", HIT);
        log("error.log", "2024/10/14 [error] \u001b[31m no such file");
        byte[] archive = Files.readAllBytes(Path.of("../examples/movies/logs/activity.json.gz"));
        Files.write(folder.resolve("logs/cut.gz"), Arrays.copyOf(archive, 100));
        start();

        assertThat(String.join("\n", findings.questions()))
                .contains("cut.gz is damaged", "error.log has the line 2024/10/14 [error] ?[31m");
    }

    @Test
    void givesEveryOddKeyAColumn() throws IOException {
        log("a.json", """
                {"timestamp":1728900000,"@timestamp":"x","日本":1,"a: b #c\\n'\\"":1,"end":true,"1st":[],"hitcube_x":1,\
                "o":{"a b":1,"a-b":2},"p":{"`":1},"device":{"in":[{"null":1.5}]},"mixed":1,"<<":1,"":1}
                {"timestamp":1728900000,"mixed":{"url":"/a"}}
                """);

        assertThat(start()).contains("mixed: string", "url: get_json_object(mixed, '$.url')");
        Source source = ProjectLoader.load(out()).source();
        assertThat(source.columns()).hasSize(13);
        assertThat(source.jsonKeys())
                .containsAllEntriesOf(
                        Map.of("logged_timestamp", "@timestamp", "logged", "日本", "a_b_c", "a: b #c\n'\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            192.0.2.1 - - [14/Oct/2024:10:00:00 +0000] "GET /" 200 | a.log has the line 192.0.2.1 - -
            [{"ts":1728900000}]                                    | holds a JSON array
            {¶  "ts": 1728900000¶}                                 | over several lines
            ¶                                                      | they have no lines
            """)
    void saysWhyLogsAreNotJsonLines(String text, String cause) {
        log("a.log", text.replace('¶', '\n'));

        assertThatThrownBy(this::start).isInstanceOf(CannotStart.class).hasMessageContainingAll("JSON", cause);
        assertThat(out()).doesNotExist();
    }

    @Test
    void namesAWrongEncoding() throws IOException {
        Files.writeString(log("a.log", ""), HIT, UTF_16);

        assertThatThrownBy(this::start).hasMessageContaining("is UTF-16");
    }

    @Test
    void neverOverwritesAndNeverWritesAmongTheLogs() throws IOException {
        Path logs = log("a.json", HIT).getParent();
        Path schema = Files.writeString(Files.createDirectory(out()).resolve("hitcube.schema.json"), "mine");
        start();
        Path project = Files.writeString(out().resolve("hitcube.yaml"), "edited");

        assertThatThrownBy(this::start).hasMessageContaining("exists already");
        assertThatThrownBy(() -> ProjectStarter.start(logs.toString(), logs.resolve("site")))
                .hasMessageContaining("among the logs");
        assertThat(project).hasContent("edited");
        assertThat(schema).hasContent("mine");
        assertThat(logs.toFile().list()).containsExactly("a.json");
    }

    private Path out() {
        return folder.resolve("my site");
    }

    private Path log(String name, String text) {
        try {
            Path file = folder.resolve("logs").resolve(name);
            Files.createDirectories(file.getParent());
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private List<String> start() throws IOException {
        return start(folder.resolve("logs"));
    }

    /** The project's lines, without indentation and comments. */
    private List<String> start(Path logs) throws IOException {
        ProjectStarter.Started started = ProjectStarter.start(logs.toString(), out());
        findings = started.findings();
        return Files.readAllLines(started.file()).stream()
                .map(line -> line.replaceFirst("  # .*", "").strip())
                .toList();
    }
}
