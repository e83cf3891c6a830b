package dev.hitcube.benchmarks.functions;

import static dev.hitcube.benchmarks.functions.Expression.COLUMN;

import dev.hitcube.udf.CategorizeUdf;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFRegExp;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFWhen;
import org.apache.hadoop.io.Text;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.yaml.snakeyaml.Yaml;
import ua_parser.Parser;

/** {@code categorize} beside {@code CASE WHEN value RLIKE ...}. A site's rules are in its best order: most popular first. */
@State(Scope.Thread)
@OperationsPerInvocation(Categorize.VALUES)
@SuppressWarnings("NullAway.Init") // JMH sets the parameter and calls setUp
public class Categorize {
    static final int VALUES = 2048;

    @Param({
        "400 regexes, a site's traffic",
        "400 regexes, never repeating",
        "400 regexes of uap-core, headers",
        "400 regexes with no words, never repeating",
        "5 regexes, a site's traffic",
        "5 regexes, never repeating",
        "5 regexes with no words, never repeating",
        "5 regexes with repeated groups, never repeating",
        "5 regexes in any case, not ASCII",
        "5 prefixes, a site's traffic",
        "5 browsers, headers"
    })
    public String work;

    private List<Text> values;
    private Expression hitcube;
    private Expression rlike;

    @Setup
    public void setUp() throws HiveException {
        SplittableRandom random = new SplittableRandom(1);
        values = Stream.generate(() -> new Text(value(random))).limit(VALUES).toList();

        StringJoiner rules = new StringJoiner(", ", "{regex: {", "}}");
        List<Object> branches = new ArrayList<>();
        for (String regex : regexes().limit(work.startsWith("400") ? 400 : 5).toList()) {
            String label = "Rule " + branches.size() / 2;
            rules.add(label + ": '" + regex.replace("'", "''") + "'");
            branches.add(Expression.call(new GenericUDFRegExp(), COLUMN, regex));
            branches.add(label);
        }
        hitcube = new Expression(new CategorizeUdf(), COLUMN, rules.toString());
        rlike = new Expression(new GenericUDFWhen(), branches.toArray());
    }

    @Benchmark
    public long hitcube() throws HiveException {
        return hitcube.digest(values);
    }

    @Benchmark
    public long rlike() throws HiveException {
        return rlike.digest(values);
    }

    private String value(SplittableRandom random) {
        if (work.endsWith("headers")) {
            return Headers.unique(random);
        }
        if (work.endsWith("not ASCII")) {
            return Pages.unique(random).replace("ku", "ků");
        }
        return work.endsWith("traffic") ? Pages.popular(random) : Pages.unique(random);
    }

    private Stream<String> regexes() {
        IntStream numbers = IntStream.iterate(0, i -> i + 1);
        return switch (work.substring(work.indexOf(' ') + 1, work.indexOf(','))) {
            case "prefixes" -> numbers.mapToObj(i -> "^/" + Pages.section(i) + "/");
            case "browsers" ->
                Stream.of("(?i)bot|crawl|spider", "Edge?/\\d", "Firefox/(\\d+)", "Chrome/|CriOS/", "Safari/");
            case "regexes of uap-core" -> uapRegexes();
            case "regexes with no words" ->
                numbers.mapToObj(i -> "^/[a-z]{" + (5 + i % 4) + "}/\\w+/[a-z-]{" + (20 + i / 4) + "}\\d+");
            case "regexes with repeated groups" -> numbers.mapToObj(i -> "^(/\\w+)+/([a-z]+-){" + (7 - i) + "}\\d+");
            case "regexes in any case" -> numbers.mapToObj(i -> "(?i)/ARTICLE/[^/]*-" + (i + 1) + "\\d*\\.html$");
            default -> numbers.mapToObj(Categorize::sectionRegex);
        };
    }

    private static String sectionRegex(int number) {
        String form = switch (number % 4) {
            case 0 -> "^/SECTION/";
            case 1 -> "/SECTION/(article|video)/";
            case 2 -> "^/SECTION/.*-\\d+\\.html$";
            default -> "(?i)/SECTION/[a-z]+/";
        };
        return form.replace("SECTION", Pages.section(number));
    }

    /** Rules that others wrote for their own ends: those for browsers, then those for systems. */
    private static Stream<String> uapRegexes() {
        Map<String, List<Map<String, String>>> file = new Yaml().load(Parser.class.getResourceAsStream("regexes.yaml"));
        return file.values().stream().flatMap(List::stream).map(rule -> rule.get("regex"));
    }
}
