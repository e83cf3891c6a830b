package dev.hitcube.runner.export;

import java.math.BigDecimal;

/** How every format spells a value. */
public final class Values {
    private Values() {}

    /** A number has all its digits, and no exponent or trailing zero. */
    public static String text(Object value) {
        return switch (value) {
            case BigDecimal decimal -> decimal.stripTrailingZeros().toPlainString();
            case Double real when Double.isFinite(real) -> text(BigDecimal.valueOf(real));
            default -> value.toString();
        };
    }

    static boolean isFiniteNumber(Object value) {
        return value instanceof Double real ? Double.isFinite(real) : value instanceof Number;
    }
}
