package dev.hitcube.reportgen.expression;

import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.model.Expression;
import dev.hitcube.reportgen.model.Metric;
import dev.hitcube.reportgen.model.Type;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.antlr.v4.runtime.CharStreams;

/** Reads expressions. */
public final class Expressions {
    /** Stands for whatever was mistaken. It fits everywhere, so that one mistake gives one message. */
    public static final Expression INVALID = new Expression.Literal("NULL", Type.UNKNOWN);

    private static final int MAX_PARTS = 10_000;

    private Expressions() {}

    /**
     * Parses and checks an expression, and reports every mistake in it.
     *
     * @param conversion one of {@link Conversions}, or another last step that may throw a {@link Mistake}
     * @return {@link #INVALID} if there was a mistake
     */
    public static Expression read(
            String text, Scope scope, UnaryOperator<Expression> conversion, Consumer<Mistake> report) {
        List<Mistake> mistakes = new ArrayList<>();
        Expression value = INVALID;
        try {
            value = new Checker(scope, mistakes).check(Syntax.expression(text), UnaryOperator.identity());
            if (mistakes.isEmpty()) {
                value = parts(value).contains(INVALID) ? INVALID : conversion.apply(value);
            }
        } catch (Mistake mistake) {
            mistakes.add(mistake.orAt(0));
        }
        mistakes.forEach(report);
        return mistakes.isEmpty() ? value : INVALID;
    }

    /**
     * Every node of an expression and of the definitions that it uses, outermost first.
     *
     * @throws Mistake if there are too many, as when each of a chain of dimensions uses the one before twice
     */
    public static List<Expression> parts(Expression expression) {
        List<Expression> parts = new ArrayList<>();
        Deque<Expression> waiting = new ArrayDeque<>(List.of(expression));
        while (!waiting.isEmpty()) {
            Expression part = waiting.remove();
            parts.add(part);
            waiting.addAll(inside(part));
            if (parts.size() + waiting.size() > MAX_PARTS) {
                throw new Mistake("with the definitions that it uses written out, this has more than " + MAX_PARTS
                        + " parts; put long lists into rules or a dictionary");
            }
        }
        return parts;
    }

    /** Whether any of the {@link #parts} passes a test. */
    public static boolean anyPart(Expression expression, Predicate<Expression> test) {
        return test.test(expression) || inside(expression).stream().anyMatch(part -> anyPart(part, test));
    }

    /** A name as an expression or a type spells it: in back-quotes unless it is a plain word and no keyword. */
    public static String spelling(String name) {
        boolean plain = name.matches("\\w+")
                && new HiveLexer(CharStreams.fromString(name)).nextToken().getType() == HiveLexer.WORD;
        return plain ? name : "`" + name + "`";
    }

    private static List<Expression> inside(Expression part) {
        return switch (part) {
            case Expression.DimensionValue(Dimension.Computed computed) -> List.of(computed.value());
            case Expression.DimensionValue(Dimension.PerVisit perVisit) -> List.of(perVisit.value());
            case Expression.MetricValue(Metric.Formula formula, Type _) -> List.of(formula.value());
            default -> part.operands();
        };
    }
}
