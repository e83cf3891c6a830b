package dev.hitcube.reportgen.expression;

import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Expression.Call;
import dev.hitcube.reportgen.model.Expression.Cast;
import dev.hitcube.reportgen.model.Expression.Literal;
import dev.hitcube.reportgen.model.Operator;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.model.Type.Family;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Spells out every change of type, or throws a {@link Mistake}. Left to itself, Hive turns text into DOUBLE, which
 * rounds long numbers and puts "NaN" above them all, and its versions disagree about text and booleans.
 */
public final class Conversions {
    private static final String TRAILING_ZEROS = "\\.0*$|(\\.\\d*[1-9])0+$";

    private Conversions() {}

    /** Booleans read {@code true} and {@code false}, as in JSON, and decimals have no trailing zeros. */
    public static Expression toText(Expression value) {
        return switch (single(value).type().family()) {
            case TEXT, UNKNOWN -> value;
            case BOOLEAN -> textCall("lower", new Cast(value, Type.STRING));
            case DECIMAL ->
                textCall("regexp_replace", new Cast(value, Type.STRING), Literal.of(TRAILING_ZEROS), Literal.of("$1"));
            default -> new Cast(value, Type.STRING);
        };
    }

    /** Text that is not a number becomes NULL. */
    public static Expression toNumber(Expression value) {
        Type type = value.type();
        if (type.isNumber() || type.isOpen()) {
            return value;
        } else if (!type.isText()) {
            throw new Mistake("a number is needed here, but this is " + describe(type)
                    + (type.family() == Family.BOOLEAN ? "; write if(..., 1, 0), or count hits with a where" : ""));
        }
        return value instanceof Literal literal
                ? Literals.number(literal.text().strip())
                : new Cast(value, Type.NUMBER);
    }

    /** Takes what may hold a time: text, a number since the epoch, a date or a timestamp. */
    public static Expression toTime(Expression value) {
        Family family = single(value).type().family();
        if (family == Family.BOOLEAN || family == Family.BINARY || family == Family.VOID) {
            throw new Mistake("a time is needed here, but this is " + describe(value.type()));
        }
        return value;
    }

    public static Expression toCondition(Expression value) {
        Type type = value.type();
        if (type.family() == Family.VOID) {
            return new Cast(value, Type.BOOLEAN);
        } else if (type.family() != Family.BOOLEAN && !type.isOpen()) {
            throw new Mistake("a condition is needed here, but this is " + describe(type)
                    + "; compare it with something, or add IS NOT NULL");
        }
        return value;
    }

    /** Refuses a whole map, array or struct. */
    public static Expression single(Expression value) {
        Type type = value.type();
        if (type.isNested()) {
            String part = switch (type.family()) {
                case MAP -> "['key']";
                case ARRAY -> "[0]";
                default -> "." + type.members().get(0).name();
            };
            throw new Mistake(
                    "a single value is needed here, but this is " + describe(type) + "; pick one, as with " + part);
        }
        return value;
    }

    /** Brings values to one family so that they can be compared: text gives way to whatever it is compared with. */
    static List<Expression> comparable(List<Expression> values) {
        values.forEach(Conversions::single);
        List<Type> others = types(values, type -> !type.isText());
        if (others.isEmpty()) {
            return values;
        }
        Type target = common(others, "compare");
        return convertText(values, text -> switch (target.family()) {
            case BOOLEAN -> textToBoolean(text);
            case TIME ->
                text instanceof Literal literal ? Literals.time("timestamp", literal) : new Cast(text, Type.TIMESTAMP);
            case BINARY -> new Cast(text, target);
            default -> toNumber(text);
        });
    }

    /** Brings the possible results of a choice to one family: if one is text, all are. */
    static List<Expression> alike(List<Expression> values) {
        if (values.stream().anyMatch(value -> value.type().isText())) {
            return values.stream()
                    .map(value -> value.type().isOpen() ? value : toText(value))
                    .toList();
        }
        return values;
    }

    /** The type of a choice among values that are {@link #alike}. */
    static Type typeOf(List<Expression> values) {
        List<Type> known = types(values, type -> true);
        if (values.stream().anyMatch(value -> value.type().family() == Family.UNKNOWN)) {
            return Type.UNKNOWN;
        }
        return known.isEmpty() ? Type.VOID : common(known, "mix");
    }

    public static String describe(Type type) {
        return switch (type.family()) {
            case TEXT -> "text";
            case BOOLEAN -> "a condition";
            case INTEGER, DECIMAL, FLOATING -> "a number";
            case TIME -> "a " + type.hiveName().toLowerCase(Locale.ROOT);
            case ARRAY -> "an array";
            case MAP -> "a map";
            case STRUCT -> "a struct";
            case VOID -> "NULL";
            default -> type.hiveName();
        };
    }

    private static List<Type> types(List<Expression> values, Predicate<Type> wanted) {
        return values.stream()
                .map(Expression::type)
                .filter(type -> !type.isOpen() && wanted.test(type))
                .distinct()
                .toList();
    }

    private static Type common(List<Type> types, String verb) {
        Type first = types.get(0);
        for (Type other : types) {
            boolean fits = first.isNested() ? other.equals(first) : other.family() == first.family();
            if (!fits && !(first.isNumber() && other.isNumber())) {
                throw new Mistake(
                        "cannot " + verb + " " + describe(first) + " with " + describe(other) + "; CAST one of them");
            }
        }
        if (types.size() == 1) {
            return first;
        }
        return switch (types.stream()
                .map(Type::family)
                .max(Comparator.naturalOrder())
                .orElseThrow()) {
            case INTEGER -> types.contains(Type.BIGINT) ? Type.BIGINT : Type.INT;
            case DECIMAL -> Type.NUMBER;
            case FLOATING -> Type.DOUBLE;
            case TIME -> Type.TIMESTAMP;
            default -> Type.STRING;
        };
    }

    private static List<Expression> convertText(List<Expression> values, UnaryOperator<Expression> conversion) {
        return values.stream()
                .map(value -> value.type().isText() ? conversion.apply(value) : value)
                .toList();
    }

    private static Expression textToBoolean(Expression text) {
        if (text instanceof Literal literal) {
            return switch (literal.text().toLowerCase(Locale.ROOT)) {
                case "true" -> Literal.TRUE;
                case "false" -> Literal.FALSE;
                default -> throw new Mistake("'" + literal.text() + "' is neither true nor false");
            };
        }
        return new Expression.Case(
                List.of(spelled(text, Literal.TRUE, "true", "1"), spelled(text, Literal.FALSE, "false", "0")),
                Literal.NULL,
                Type.BOOLEAN);
    }

    private static Expression.When spelled(Expression text, Literal value, String word, String digit) {
        List<Expression> operands = List.of(textCall("lower", text), Literal.of(word), Literal.of(digit));
        return new Expression.When(new Expression.Operation(Operator.IN, operands, Type.BOOLEAN), value);
    }

    private static Expression textCall(String function, Expression... arguments) {
        return new Call(function, false, List.of(arguments), Type.STRING);
    }
}
