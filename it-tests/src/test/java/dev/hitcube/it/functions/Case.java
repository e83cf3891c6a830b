package dev.hitcube.it.functions;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.function.Parameter;
import dev.hitcube.core.yaml.Problems;
import dev.hitcube.core.yaml.Yaml;
import dev.hitcube.core.yaml.YamlMapping;
import dev.hitcube.core.yaml.YamlScalar;
import dev.hitcube.reportgen.hiveql.Quoting;
import dev.hitcube.runner.Installation;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;

/** A line of a table in {@code udf/src/test/cases}, in HiveQL. */
public record Case(HitcubeFunction function, List<YamlScalar> cells) {
    public static List<Case> table(String name) {
        Path file = Installation.home().resolve("udf/src/test/cases").resolve(name);
        return ((YamlMapping) Yaml.read(file, new Problems()))
                .entries().stream()
                        .flatMap(entry -> entry.value().oneOrMany().stream()
                                .map(line -> new Case(
                                        HitcubeFunction.named(entry.name()),
                                        line.oneOrMany().stream()
                                                .map(YamlScalar.class::cast)
                                                .toList())))
                        .toList();
    }

    /** Asserts that a row has each case's result, in order. */
    public static void assertResults(List<Case> cases, List<?> row) {
        SoftAssertions.assertSoftly(softly -> {
            for (int i = 0; i < cases.size(); i++) {
                softly.assertThat(Objects.toString(row.get(i), "NULL"))
                        .as("%s", cases.get(i))
                        .isEqualTo(cases.get(i).expected());
            }
        });
    }

    String expected() {
        return cells.getLast().text();
    }

    public String withConstants() {
        return call(this::literal);
    }

    /** The call on the columns that {@link #columns} makes. */
    public String withColumns() {
        return call(index -> kind(index).isConstant() ? literal(index) : column(index));
    }

    /** A named value for each argument that may vary by row. */
    public List<String> columns() {
        return arguments()
                .filter(index -> !kind(index).isConstant())
                .mapToObj(index -> typedLiteral(index) + " AS " + column(index))
                .toList();
    }

    private String call(IntFunction<String> argument) {
        return arguments().mapToObj(argument).collect(Collectors.joining(", ", function.sqlName() + "(", ")"));
    }

    private IntStream arguments() {
        return IntStream.range(0, cells.size() - 1);
    }

    private String column(int index) {
        return "line" + cells.getLast().position().line() + "_" + index;
    }

    private String typedLiteral(int index) {
        String type = kind(index) == Parameter.Kind.INTEGER ? "INT" : "STRING";
        return literal(index).equals("NULL") ? "CAST(NULL AS " + type + ")" : literal(index);
    }

    private String literal(int index) {
        String text = cells.get(index).text();
        if (!cells.get(index).isQuoted() && text.matches("NULL|-?\\d+")) {
            return text;
        }
        return Quoting.string(
                kind(index).namesFile(text) ? Installation.home().resolve(text).toString() : text);
    }

    private Parameter.Kind kind(int index) {
        return index < function.maxArguments()
                ? function.parameters().get(index).kind()
                : Parameter.Kind.TEXT;
    }

    @Override
    public String toString() {
        return withConstants();
    }
}
