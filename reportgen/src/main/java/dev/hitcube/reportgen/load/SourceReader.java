package dev.hitcube.reportgen.load;

import dev.hitcube.core.time.TimeParser;
import dev.hitcube.reportgen.expression.Conversions;
import dev.hitcube.reportgen.expression.Expressions;
import dev.hitcube.reportgen.expression.HitcubeCalls;
import dev.hitcube.reportgen.expression.Mistake;
import dev.hitcube.reportgen.expression.Scope;
import dev.hitcube.reportgen.expression.Zones;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Expression.Literal;
import dev.hitcube.reportgen.model.Source;
import dev.hitcube.reportgen.model.Type;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the {@code source} section. */
final class SourceReader {
    private static final Pattern UNREADABLE_IN_PATH = Pattern.compile("[*?\\[\\]{}\\\\:\\p{Cntrl}]");

    private final Section source;
    private final Columns columns;
    private final HitNames names;

    SourceReader(Section source, Columns columns, HitNames names) {
        this.source = source;
        this.columns = columns;
        this.names = names;
    }

    /** Known before any expression is read, since the visitor may be made of dimensions. */
    static boolean hasVisitor(Section source, Columns columns) {
        return source.has("visitor")
                ? !source.read("visitor", "null"::equalsIgnoreCase).orElse(false)
                : columns.named("gsid").isPresent();
    }

    /** A default's value, or nothing if the columns do not fit it. */
    static Optional<Expression> byDefault(
            String text, UnaryOperator<Expression> conversion, HitNames names, Columns columns) {
        Scope scope = names.scope().withNames(name -> columns.named(name).orElseThrow(() -> new Mistake(name)));
        return Optional.of(Expressions.read(text, scope, conversion, _ -> {}))
                .filter(value -> !value.equals(Expressions.INVALID));
    }

    Source read() {
        Source.Origin origin = source.oneOf(
                        List.of("logs", "table"),
                        "the project does not say where the hits are; add source: {logs: FOLDER}")
                .flatMap(setting ->
                        setting.<Source.Origin>read(setting.name().equals("logs") ? this::logs : SourceReader::table))
                .orElse(new Source.Logs(""));
        return new Source(
                origin,
                columns.inLines(),
                columns.jsonKeys(),
                columns.partitions(),
                time(),
                value("visitor", "gsid"),
                value("site", "service"),
                value("order", "id"),
                pageview(),
                given("where", Conversions::toCondition),
                value("unique", "NULL"),
                source.read("late", text -> Values.duration(text, "0s", "31d")).orElse(Duration.ofHours(1)),
                source.read("tolerate", Values::share).orElse(BigDecimal.ZERO),
                source.read("damaged_files", text -> Values.choice("setting", text, List.of("fail", "salvage")))
                        .equals(Optional.of("salvage")));
    }

    private Optional<Expression> given(String key, UnaryOperator<Expression> conversion) {
        return source.get(key).map(setting -> setting.expression(names.insideSource(), conversion));
    }

    /** The literal NULL switches a default off. */
    private Optional<Expression> value(String key, String byDefault) {
        return given(key, Conversions::single)
                .or(() -> byDefault(byDefault, Conversions::single, names, columns))
                .filter(value -> !value.equals(Literal.NULL));
    }

    private Expression pageview() {
        return given("pageview", Conversions::toCondition)
                .or(() -> byDefault("action = 'impress'", Conversions::toCondition, names, columns))
                .orElseGet(() -> {
                    if (columns.named("action").isPresent()) {
                        source.lacks("'action' is not text, so no hit would be a pageview; set source.pageview");
                    }
                    return Literal.TRUE;
                });
    }

    private Source.Time time() {
        Expression value = given("time", Conversions::toTime)
                .or(() -> byDefault("screate_tst", Conversions::toTime, names, columns))
                .orElseGet(() -> {
                    source.lacks("the source has no column 'screate_tst'; name the hits' time in source.time");
                    return Expressions.INVALID;
                });
        Optional<String> format = source.read("time_format", SourceReader::timeFormat);
        ZoneId zone = source.read("time_zone", Zones::inAnyCase).orElse(Values.UTC);
        if (value.type().family() == Type.Family.TIME) {
            source.forbid(
                    List.of("time_format", "time_zone"),
                    "applies to text, but the time is " + Conversions.describe(value.type())
                            + "; declare the column as string, or CAST it to one");
        } else if (format.isPresent()) {
            value = Conversions.toText(value);
        } else if (value.type().isNumber()) {
            source.forbid(
                    List.of("time_zone"), "applies to text, but the time is a number; for reports set calendar.zone");
        }
        return new Source.Time(value, format, zone);
    }

    private static String timeFormat(String pattern) {
        if (pattern.matches(".*%[a-zA-Z].*")) {
            throw new Mistake("this is a pattern for strftime; use Java's letters, as in dd/MMM/yyyy:HH:mm:ss Z");
        }
        try {
            new TimeParser(List.of(pattern), Values.UTC);
            return pattern;
        } catch (IllegalArgumentException e) {
            throw new Mistake(e.getMessage() + "; write it like dd/MMM/yyyy:HH:mm:ss Z");
        }
    }

    private Source.Logs logs(String text) {
        if (HitcubeCalls.isUri(text) && !text.startsWith("file:")) {
            requireReadable(text.replaceFirst("^[^:]+:(//[^/]*)?", ""));
            return new Source.Logs(text.replaceFirst("(?<=[^/:])/+$", ""));
        }
        Path folder = names.scope()
                .files()
                .locate(text.replaceFirst("^file:(//(localhost)?(?=/))?", ""))
                .toAbsolutePath()
                .normalize();
        if (Files.isRegularFile(folder)) {
            throw new Mistake(folder + " is a file; name the folder that holds the logs");
        }
        requireReadable(folder.toString());
        return new Source.Logs("file:" + folder);
    }

    private static void requireReadable(String path) {
        Matcher unreadable = UNREADABLE_IN_PATH.matcher(path);
        if (unreadable.find()) {
            throw new Mistake("Hadoop cannot read a folder with '" + unreadable.group() + "' in its path, " + path
                    + "; name one folder, not a pattern, and if that is its name, rename it or name a link to it");
        }
    }

    private static Source.Table table(String text) {
        List<String> parts = List.of(text.replace("`", "").split("\\.", -1));
        if (parts.size() > 2 || !parts.stream().allMatch(part -> part.matches("\\w+"))) {
            throw new Mistake("'" + text + "' is not a table's name; write it like weblogs.hit");
        }
        String database = parts.size() == 2 ? parts.get(0) : "default";
        return new Source.Table(
                database.toLowerCase(Locale.ROOT), parts.getLast().toLowerCase(Locale.ROOT));
    }
}
