package dev.hitcube.reportgen.model;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A checked expression. Two that mean the same by their structure are equal, wherever they were written. */
public sealed interface Expression {
    Type type();

    /** The expressions directly inside this one. What a dimension or metric is defined by is not among them. */
    default List<Expression> operands() {
        return List.of();
    }

    /** A column of the source, or one of its partition columns; the name is in lower case. */
    record Column(String name, Type type) implements Expression {}

    record DimensionValue(Dimension dimension) implements Expression {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }

    /** Stands only in the formula of another metric. */
    record MetricValue(Metric metric, Type type) implements Expression {}

    /** A function's argument that names a local data file, such as a GeoIP database; the path is absolute. */
    record DataFile(Path path) implements Expression {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }

    /** A string, number, boolean or NULL, as its plain text without quotes or escapes. */
    record Literal(String text, Type type) implements Expression {
        public static final Literal TRUE = new Literal("TRUE", Type.BOOLEAN);
        public static final Literal FALSE = new Literal("FALSE", Type.BOOLEAN);
        public static final Literal NULL = new Literal("NULL", Type.VOID);

        public static Literal of(String text) {
            return new Literal(text, Type.STRING);
        }

        public static Literal of(int number) {
            return new Literal(Integer.toString(number), Type.INT);
        }
    }

    /** A constant regex in Java's syntax, as it was written. */
    record Regex(String text) implements Expression {
        @Override
        public Type type() {
            return Type.STRING;
        }
    }

    /** {@code map[key]} or {@code array[position]}. */
    record Element(Expression container, Expression key, Type type) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(container, key);
        }
    }

    record Field(Expression struct, String name, Type type) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(struct);
        }
    }

    /** An operator and its operands, which already have the types that it needs. */
    record Operation(Operator operator, List<Expression> operands, Type type) implements Expression {}

    /** Always computed as DOUBLE, and NULL where the divisor is zero. */
    record Division(Expression dividend, Expression divisor) implements Expression {
        @Override
        public Type type() {
            return Type.DOUBLE;
        }

        @Override
        public List<Expression> operands() {
            return List.of(dividend, divisor);
        }
    }

    /** The result of the first branch whose condition holds; without an ELSE, {@code otherwise} is NULL. */
    record Case(List<When> branches, Expression otherwise, Type type) implements Expression {
        @Override
        public List<Expression> operands() {
            return Stream.concat(
                            branches.stream().flatMap(when -> Stream.of(when.condition(), when.result())),
                            Stream.of(otherwise))
                    .toList();
        }
    }

    record When(Expression condition, Expression result) {}

    record Cast(Expression value, Type type) implements Expression {
        @Override
        public List<Expression> operands() {
            return List.of(value);
        }
    }

    /**
     * A function's result.
     *
     * @param name in lower case; a user's function may have a database and a dot in front
     * @param hitcube whether it is one of hitcube's own, which must be registered before use
     */
    record Call(String name, boolean hitcube, List<Expression> operands, Type type) implements Expression {}
}
