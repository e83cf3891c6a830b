package dev.hitcube.reportgen.expression;

import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Expression.Literal;
import dev.hitcube.reportgen.model.Expression.Operation;
import dev.hitcube.reportgen.model.Operator;
import dev.hitcube.reportgen.model.Type;
import dev.hitcube.reportgen.model.Type.Family;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** The type rules of operators. Each method builds a node from checked operands, or throws a {@link Mistake}. */
final class Operations {
    private Operations() {}

    static Expression condition(Operator operator, List<Expression> operands) {
        return new Operation(operator, operands, Type.BOOLEAN);
    }

    static Expression comparison(Operator operator, List<Expression> operands) {
        if (operator != Operator.SAME && operands.contains(Literal.NULL)) {
            throw new Mistake("a comparison with NULL is never true; write IS NULL or IS NOT NULL");
        }
        return condition(operator, Conversions.comparable(operands));
    }

    static Expression regex(Expression pattern) {
        if (pattern instanceof Literal literal) {
            try {
                Pattern.compile(literal.text());
            } catch (PatternSyntaxException e) {
                throw new Mistake("'" + literal.text() + "' is not a regular expression: " + e.getDescription()
                        + "; put a backslash before a character that stands for itself");
            }
            if (literal.type().isText()) {
                return new Expression.Regex(literal.text());
            }
        }
        return Conversions.toText(pattern);
    }

    /** The operands are numbers already. Whole numbers are computed as BIGINT, since INT overflows without a word. */
    static Expression arithmetic(Operator operator, Expression left, Expression right) {
        Type type = Conversions.typeOf(List.of(left, right));
        if (List.of(Operator.BITWISE_AND, Operator.BITWISE_OR, Operator.WHOLE_DIVISION)
                .contains(operator)) {
            if (right instanceof Literal
                    && right.type().isNumber()
                    && right.type().family() != Family.INTEGER) {
                throw new Mistake(
                        operator.symbol() + " takes whole numbers; to divide by a fraction, write floor(a / b)");
            }
            return new Operation(operator, List.of(whole(left), whole(right)), Type.BIGINT);
        } else if (type.family() == Family.INTEGER) {
            Expression widened = type.equals(Type.BIGINT) ? left : whole(left);
            return new Operation(operator, List.of(widened, right), Type.BIGINT);
        }
        return new Operation(operator, List.of(left, right), type.family() == Family.DECIMAL ? Type.NUMBER : type);
    }

    static Expression negation(Expression number) {
        if (number instanceof Literal literal
                && literal.type().isNumber()
                && !literal.text().startsWith("-")) {
            return new Literal("-" + literal.text(), literal.type());
        }
        return new Operation(Operator.NEGATE, List.of(number), number.type());
    }

    static Expression element(Expression container, Expression key) {
        Type type = container.type();
        return switch (type.family()) {
            case MAP -> {
                Type keyType = type.member("key").orElseThrow();
                Expression typedKey = keyType.isText() ? Conversions.toText(key) : new Expression.Cast(key, keyType);
                yield new Expression.Element(
                        container, typedKey, type.member("value").orElseThrow());
            }
            case ARRAY ->
                new Expression.Element(
                        container, position(key), type.member("element").orElseThrow());
            case UNKNOWN -> new Expression.Element(container, key, Type.UNKNOWN);
            default ->
                throw new Mistake(
                        "[...] needs a map or an array, but this is " + Conversions.describe(type) + otherAccess(type));
        };
    }

    private static Expression position(Expression key) {
        if (key.type().family() != Family.INTEGER && key.type().family() != Family.UNKNOWN) {
            throw new Mistake(
                    "a position in an array is a whole number from 0, not " + Conversions.describe(key.type()));
        }
        return key.type().equals(Type.INT) ? key : new Expression.Cast(key, Type.INT);
    }

    static Expression field(Expression struct, String name) {
        Type type = struct.type();
        if (type.family() == Family.UNKNOWN) {
            return new Expression.Field(struct, name, Type.UNKNOWN);
        } else if (type.family() != Family.STRUCT) {
            throw new Mistake("." + name + " needs a struct, but this is " + Conversions.describe(type)
                    + (type.family() == Family.MAP ? "; write ['" + name + "']" : otherAccess(type)));
        }
        List<String> names = type.members().stream().map(Type.Member::name).toList();
        return new Expression.Field(
                struct, name, type.member(name).orElseThrow(() -> Mistake.unknown("field", name, names)));
    }

    static Expression choice(List<Expression.When> branches, Expression otherwise) {
        List<Expression> results =
                Conversions.alike(Stream.concat(branches.stream().map(Expression.When::result), Stream.of(otherwise))
                        .toList());
        List<Expression.When> converted = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            converted.add(new Expression.When(branches.get(i).condition(), results.get(i)));
        }
        return new Expression.Case(List.copyOf(converted), results.get(branches.size()), Conversions.typeOf(results));
    }

    static Expression cast(Expression value, Type type) {
        if (type.isNested()) {
            throw new Mistake("CAST gives a single value, not " + Conversions.describe(type));
        }
        return new Expression.Cast(Conversions.single(value), type);
    }

    private static Expression whole(Expression number) {
        if (number.type().equals(Type.BIGINT)) {
            return number;
        } else if (number instanceof Literal literal && literal.type().equals(Type.INT)) {
            return new Literal(literal.text(), Type.BIGINT);
        }
        return new Expression.Cast(number, Type.BIGINT);
    }

    private static String otherAccess(Type type) {
        return switch (type.family()) {
            case STRUCT -> "; write ." + type.members().get(0).name();
            case ARRAY -> "; pick an element first, as with [0]";
            case TEXT -> "; get_json_object(..., '$.key') reads into JSON text";
            default -> "";
        };
    }
}
