package dev.hitcube.it.language;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.it.TestHive;
import dev.hitcube.reportgen.hiveql.ExpressionPrinter;
import dev.hitcube.reportgen.hiveql.Quoting;
import dev.hitcube.reportgen.load.InvalidProject;
import dev.hitcube.reportgen.load.ProjectLoader;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.runner.Installation;
import dev.hitcube.runner.hive.HiveSession;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Printed expressions mean on real Hive what the manual says. */
class ExpressionsIT {
    private static final Pattern MANUAL_ROW = Pattern.compile("(?m)^\\| `(.+?)` \\| `?(.+?)`? \\|");
    private static final Pattern USAGE = Pattern.compile("not 0; write \\w+\\((.*)\\)");
    private static final Map<String, String> ARGUMENTS = Map.of(
            "number", "data['price']",
            "integer", "data['n']",
            "long", "data['n']",
            "condition", "data['n'] > 1",
            "map", "data",
            "collection", "data",
            "array", "map_keys(data)",
            "time", "DATE '2024-10-14'");
    private static final Map<String, String> PARTICULAR_ARGUMENTS = Map.of(
            "encode",
            "'a', 'UTF-8'",
            "decode",
            "unhex('61'), 'UTF-8'",
            "sha2",
            "'a', 256",
            "base64",
            "unhex('61')",
            "regexp_extract",
            "'a', '(a)', 1",
            "format_number",
            "data['price'], 1");

    private static TestHive hive;
    private static Path project;

    @BeforeAll
    static void createTable() {
        hive = TestHive.shared();
        project = TestHive.newFolder("expressions").resolve("project.yaml");
        hive.execute("""
                CREATE DATABASE expressions;
                CREATE TABLE expressions.hit STORED AS ORC AS SELECT 7L AS create_tst, -3L AS screate_tst,
                  map('price', '19.90', 'n', '10', 'id', '9007199254740993', 'word', 'NaN', 'paid', 'true') AS data""");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void convertsAsTheManualSays(boolean vectorised) throws IOException {
        String manual = Files.readString(Installation.home().resolve("docs/language.md"));
        Map<String, String> expected = new LinkedHashMap<>();
        MANUAL_ROW
                .matcher(manual.substring(manual.indexOf("| as a dimension |"), manual.indexOf("### Quotes")))
                .results()
                .forEach(row -> expected.put(row.group(1), row.group(2)));
        assertThat(expected).hasSizeGreaterThan(10);

        try (HiveSession session = hive.newSession()) {
            session.execute("SET hive.fetch.task.conversion=none");
            session.execute("SET hive.vectorized.execution.enabled=" + vectorised);
            List<String> texts = expected.keySet().stream()
                    .map(text -> "CAST(" + printed(text) + " AS STRING)")
                    .toList();

            assertThat(values(session, texts)).containsExactlyElementsOf(expected.values());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            regexp_replace('čaj a káva', '\\b', '|');       |čaj| |a| |káva|
            regexp_replace('čaj', '\\B', '-');              č-a-j
            regexp_extract('čaj aj!', '\\baj.', 0);         aj!
            split('čaj káva', '\\b \\b')[1];                káva
            regexp_replace('č1', '\\b\\W', '_');            _1
            regexp_replace('a\\b', '\\\\\\\\b', '!');       a!
            regexp_replace('a\\b', '\\Q\\b\\E', '!');       a!
            """)
    void aWordBoundaryKnowsEveryLetterAndChangesNothingElse(String text, String expected) {
        assertThat(values(hive.session(), List.of(printed(text)))).containsExactly(expected);
    }

    /** Hive reads the same text with no help from hitcube's parser or printer. */
    @Test
    void keepsHivesPrecedence() {
        Random random = new Random(1);
        List<String> texts = Stream.generate(
                        () -> "if(" + condition(random, 2) + ", " + number(random, 3) + ", " + number(random, 2) + ")")
                .limit(150)
                .toList();

        assertThat(values(
                        hive.session(),
                        texts.stream().map(ExpressionsIT::printed).toList()))
                .isEqualTo(values(hive.session(), texts));
    }

    @Test
    void takesNoneOfHivesFunctionsForATypo() {
        assertThat(functions().filter(name -> mistake(name + "(url)").contains("unknown function")))
                .isEmpty();
    }

    @Test
    void knowsWhatHivesFunctionsTakeAndGive() {
        Map<String, Expression> calls = new LinkedHashMap<>();
        functions().filter(name -> HitcubeFunction.named(name) == null).forEach(name -> {
            Matcher usage = USAGE.matcher(mistake(name + "()"));
            if (usage.find()) {
                String call = name + "(" + PARTICULAR_ARGUMENTS.getOrDefault(name, arguments(usage.group(1))) + ")";
                calls.put(call, checked("hash(" + call + ")").operands().get(0));
            }
        });
        calls.values().removeIf(call -> call.type().isOpen());
        assertThat(calls).hasSizeGreaterThan(90);

        SoftAssertions.assertSoftly(each -> calls.forEach((text, call) -> each.assertThatCode(() -> {
                    String type = values(hive.session(), List.of("typeof(" + print(call) + ")"))
                            .get(0);
                    assertThat(new Type(type.toUpperCase(Locale.ROOT)).family())
                            .isEqualTo(call.type().family());
                })
                .as(text)
                .doesNotThrowAnyException()));
    }

    @Test
    void quotesEveryKeywordThatNeedsIt() throws Exception {
        URL[] engine = {Installation.engineJar().toUri().toURL()};
        List<String> keywords;
        try (URLClassLoader loader = new URLClassLoader(engine, ClassLoader.getPlatformClassLoader())) {
            Class<?> parser = loader.loadClass("org.apache.hadoop.hive.ql.parse.HiveParser");
            keywords = Stream.of((String[]) parser.getField("tokenNames").get(null))
                    .filter(token -> token.startsWith("KW_"))
                    .map(token -> token.substring(3).toLowerCase(Locale.ROOT))
                    .toList();
        }
        String aliases = keywords.stream()
                .map(word -> "'" + word + "' AS " + Quoting.identifier(word))
                .collect(joining(", "));
        String names = keywords.stream().map(Quoting::identifier).collect(joining(", "));

        assertThat(hive.lines("SELECT " + names + " FROM (SELECT " + aliases + ") named"))
                .containsExactly(String.join("|", keywords));
    }

    private static Stream<String> functions() {
        return hive.lines("SHOW FUNCTIONS").stream().filter(name -> name.matches("[a-z]\\w+"));
    }

    private static String arguments(String kinds) {
        return Stream.of(kinds.split(", "))
                .map(kind -> kind.equals("integer?") ? "1" : ARGUMENTS.getOrDefault(kind.replaceAll("\\W", ""), "'1'"))
                .collect(joining(", "));
    }

    private static String number(Random random, int depth) {
        return switch (depth == 0 ? 0 : random.nextInt(7)) {
            case 0 -> pick(random, "create_tst", "screate_tst", "2L", "5L");
            case 1 -> "(" + number(random, depth - 1) + ")";
            case 2 -> "-" + number(random, 0);
            default ->
                number(random, depth - 1)
                        + pick(random, " + ", " - ", " * ", " % ", " DIV ", " & ", " | ")
                        + number(random, depth - 1);
        };
    }

    private static String condition(Random random, int depth) {
        return switch (depth == 0 ? random.nextInt(3) : 3 + random.nextInt(4)) {
            case 0 -> number(random, 1) + pick(random, " = ", " <> ", " < ", " >= ", " <=> ") + number(random, 1);
            case 1 -> number(random, 1) + pick(random, " ", " NOT ") + "BETWEEN 2L AND " + number(random, 1);
            case 2 -> number(random, 1) + pick(random, " IN (2L, 7L)", " NOT IN (5L)", " IS NOT NULL");
            case 3 -> "NOT " + pick(random, condition(random, 0), "(" + condition(random, depth - 1) + ")");
            case 4 -> "(" + condition(random, depth - 1) + ")";
            default -> condition(random, depth - 1) + pick(random, " AND ", " OR ") + condition(random, depth - 1);
        };
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static List<String> values(HiveSession session, List<String> expressions) {
        return session
                .rows("SELECT " + String.join(",\n", expressions) + " FROM expressions.hit")
                .get(0)
                .values()
                .stream()
                .map(value -> Objects.toString(value, "NULL"))
                .toList();
    }

    private static String printed(String text) {
        return print(checked(text));
    }

    private static String print(Expression expression) {
        return ExpressionPrinter.print(expression, part -> Optional.empty());
    }

    private static String mistake(String text) {
        try {
            checked(text);
            return "";
        } catch (InvalidProject e) {
            return e.getMessage();
        }
    }

    private static Expression checked(String text) {
        try {
            Files.writeString(project, """
                    source: {logs: logs}
                    reports: {r: {dimensions: d, metrics: hits}}
                    dimensions:
                      d: >-
                        %s
                    """.formatted(text));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ((Dimension.Computed) ProjectLoader.load(project)
                        .reports()
                        .get(0)
                        .dimensions()
                        .get(0))
                .value();
    }
}
