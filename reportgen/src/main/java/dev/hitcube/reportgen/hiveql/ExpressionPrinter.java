package dev.hitcube.reportgen.hiveql;

import static java.util.stream.Collectors.joining;

import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Operator;
import dev.hitcube.reportgen.model.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Prints expressions as HiveQL, on one line. */
public final class ExpressionPrinter {
    /** From loose to tight. Where versions of Hive disagree on precedence, parentheses settle it. */
    private enum Binding {
        UNKNOWN,
        OR,
        AND,
        NOT,
        PREDICATE,
        BITWISE,
        SUM,
        PRODUCT,
        SIGN,
        ATOM
    }

    private static final Pattern REGEX_ESCAPE =
            Pattern.compile("(?s)\\\\(?:Q.*?(?:\\\\E|\\z)|b\\{g}|(?<boundary>[bB])|c?.)");

    private record Printed(String text, Binding binding) {}

    private final Function<Expression, Optional<String>> substitute;
    private final UnaryOperator<String> hitcubeFunction;

    private ExpressionPrinter(Function<Expression, Optional<String>> substitute, UnaryOperator<String> function) {
        this.substitute = substitute;
        this.hitcubeFunction = function;
    }

    /** Prints hitcube's functions under their own names. */
    public static String print(Expression expression, Function<Expression, Optional<String>> substitute) {
        return print(expression, substitute, UnaryOperator.identity());
    }

    /**
     * The result has no parentheses around it: add them before joining it to more with an operator.
     *
     * @param substitute is offered every node, outermost first, and what it gives is printed in that node's place, in
     *     parentheses if need be. It must answer for dimensions, metrics and data files
     * @param hitcubeFunction gives the name by which to call one of hitcube's functions
     */
    public static String print(
            Expression expression,
            Function<Expression, Optional<String>> substitute,
            UnaryOperator<String> hitcubeFunction) {
        return new ExpressionPrinter(substitute, hitcubeFunction).text(expression);
    }

    private String text(Expression expression) {
        return printed(expression).text();
    }

    private String tighterThan(Binding context, Expression expression) {
        Printed printed = printed(expression);
        return printed.binding().compareTo(context) > 0 ? printed.text() : "(" + printed.text() + ")";
    }

    private String atom(Expression expression) {
        return tighterThan(Binding.SIGN, expression);
    }

    private String list(List<Expression> expressions) {
        return expressions.stream().map(this::text).collect(joining(", ", "(", ")"));
    }

    private Printed printed(Expression expression) {
        Optional<String> given = substitute.apply(expression);
        if (given.isPresent()) {
            return new Printed(given.get(), isAtom(given.get()) ? Binding.ATOM : Binding.UNKNOWN);
        }
        return switch (expression) {
            case Expression.Operation operation -> operation(operation.operator(), operation.operands());
            case Expression.Division division ->
                new Printed(asDouble(division.dividend()) + " / " + asDouble(division.divisor()), Binding.PRODUCT);
            case Expression.Literal literal -> {
                String text = literal(literal);
                yield new Printed(text, text.startsWith("-") ? Binding.SIGN : Binding.ATOM);
            }
            case Expression.Case choice -> new Printed(choice(choice), Binding.SIGN);
            default -> new Printed(primary(expression), Binding.ATOM);
        };
    }

    private String primary(Expression expression) {
        return switch (expression) {
            case Expression.Column column -> Quoting.identifier(column.name());
            case Expression.Regex regex -> Quoting.string(forAnyJava(regex.text()));
            case Expression.Element element -> atom(element.container()) + "[" + text(element.key()) + "]";
            case Expression.Field field -> atom(field.struct()) + "." + Quoting.identifier(field.name());
            case Expression.Cast cast ->
                "CAST(" + text(cast.value()) + " AS " + cast.type().hiveName() + ")";
            case Expression.Call call -> functionName(call) + list(call.operands());
            default -> throw new IllegalArgumentException("Nothing was substituted for " + expression);
        };
    }

    private String functionName(Expression.Call call) {
        if (call.hitcube()) {
            return hitcubeFunction.apply(call.name());
        }
        // Hive's grammar has rules of its own for the built-in functions that are reserved words, such as if and year.
        return call.type().equals(Type.UNKNOWN) && call.name().contains(".")
                ? Arrays.stream(call.name().split("\\."))
                        .map(Quoting::identifier)
                        .collect(joining("."))
                : call.name();
    }

    private Printed operation(Operator operator, List<Expression> operands) {
        Expression first = operands.get(0);
        return switch (operator) {
            case OR -> infix(operator, operands, Binding.OR);
            case AND -> infix(operator, operands, Binding.AND);
            case NOT -> new Printed("NOT " + atom(first), Binding.NOT);
            case NEGATE -> new Printed("-" + atom(first), Binding.SIGN);
            case IS_NULL, IS_NOT_NULL -> new Printed(atom(first) + " " + operator.symbol(), Binding.PREDICATE);
            case IN -> predicate(first, "IN " + list(operands.subList(1, operands.size())));
            case BETWEEN ->
                predicate(first, "BETWEEN " + compared(operands.get(1)) + " AND " + compared(operands.get(2)));
            case EQUAL, NOT_EQUAL, SAME, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, LIKE, RLIKE ->
                predicate(first, operator.symbol() + " " + compared(operands.get(1)));
            case BITWISE_AND, BITWISE_OR -> infix(operator, operands, Binding.BITWISE);
            case ADD, SUBTRACT -> leftToRight(operator, operands, Binding.BITWISE, Binding.SUM);
            case MULTIPLY, REMAINDER, WHOLE_DIVISION -> leftToRight(operator, operands, Binding.SUM, Binding.PRODUCT);
        };
    }

    private Printed infix(Operator operator, List<Expression> operands, Binding binding) {
        String text = operands.stream()
                .map(operand -> tighterThan(binding, operand))
                .collect(joining(" " + operator.symbol() + " "));
        return new Printed(text, binding);
    }

    private Printed leftToRight(Operator operator, List<Expression> operands, Binding looser, Binding binding) {
        String left = tighterThan(looser, operands.get(0));
        return new Printed(left + " " + operator.symbol() + " " + tighterThan(binding, operands.get(1)), binding);
    }

    private Printed predicate(Expression value, String test) {
        return new Printed(compared(value) + " " + test, Binding.PREDICATE);
    }

    private String compared(Expression value) {
        return tighterThan(Binding.BITWISE, value);
    }

    /** The cast is there even for a DOUBLE, since the text substituted for a node may be of any numeric type. */
    private String asDouble(Expression number) {
        return "CAST(" + text(number) + " AS DOUBLE)";
    }

    private String choice(Expression.Case choice) {
        String branches = choice.branches().stream()
                .map(when -> " WHEN " + text(when.condition()) + " THEN " + text(when.result()))
                .collect(joining());
        boolean hasElse = !choice.otherwise().equals(Expression.Literal.NULL);
        return "CASE" + branches + (hasElse ? " ELSE " + text(choice.otherwise()) : "") + " END";
    }

    private static String literal(Expression.Literal literal) {
        return switch (literal.type().family()) {
            case TEXT -> Quoting.string(literal.text());
            case INTEGER -> literal.text() + (literal.type().equals(Type.BIGINT) ? "L" : "");
            case DECIMAL -> literal.text() + (literal.text().contains(".") ? "" : "BD");
            case FLOATING -> literal.text() + "D";
            default -> literal.text();
        };
    }

    /** Since Java 19, a word boundary knows only ASCII letters unless it is told otherwise. */
    private static String forAnyJava(String regex) {
        return REGEX_ESCAPE.matcher(regex).replaceAll(escape -> escape.group("boundary") == null ? "$0" : "(?U:$0)");
    }

    /** Whether all operators of some HiveQL are inside brackets or strings. */
    private static boolean isAtom(String hiveql) {
        int depth = 0;
        for (char c : hiveql.replaceAll("'[^']*'", "string").toCharArray()) {
            if (c == '(' || c == '[') {
                depth++;
            } else if (c == ')' || c == ']') {
                depth--;
            } else if (depth == 0 && !Character.isLetterOrDigit(c) && "_`.".indexOf(c) < 0) {
                return false;
            }
        }
        return true;
    }
}
