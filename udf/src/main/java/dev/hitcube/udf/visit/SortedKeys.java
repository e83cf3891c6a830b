package dev.hitcube.udf.visit;

import org.jspecify.annotations.Nullable;

/**
 * Follows the arguments that rows are sorted by, and fails if they are not: by default Hive drops the SORT BY of a
 * subquery, which would give wrong numbers without an error.
 */
final class SortedKeys {
    private final Values values;
    private final int from;
    private final @Nullable Object[] current;
    private boolean started;

    SortedKeys(Values values, int from, int count) {
        this.values = values;
        this.from = from;
        this.current = new Object[count];
    }

    /** The first key in which a row differs from the current one, or the number of keys if in none. */
    int firstChange(@Nullable Object[] row) {
        for (int key = 0; started && key < current.length; key++) {
            Object value = row[from + key];
            if (value == null || current[key] == null) {
                // Hive 3 sorts NULL first and Hive 4 last.
                if ((value == null) != (current[key] == null)) {
                    return key;
                }
                continue;
            }
            int order = values.compare(row, from + key, current[key]);
            if (order < 0) {
                throw new IllegalStateException("The rows are not sorted by argument " + (from + key + 1)
                        + ". Read them from a subquery with DISTRIBUTE BY and SORT BY,"
                        + " after SET hive.remove.orderby.in.subquery=false");
            }
            if (order > 0) {
                return key;
            }
        }
        return started ? current.length : 0;
    }

    /** Makes a row the current one, given its {@link #firstChange}. */
    void moveTo(@Nullable Object[] row, int firstChange) {
        started = true;
        for (int key = firstChange; key < current.length; key++) {
            current[key] = values.copy(row, from + key);
        }
    }

    /** Makes a row the current one, and returns its {@link #firstChange}. */
    int advance(@Nullable Object[] row) {
        int change = firstChange(row);
        moveTo(row, change);
        return change;
    }

    /** A key of the current row, to be read through {@link Values#typeOfCopy}. */
    @Nullable
    Object get(int key) {
        return current[key];
    }
}
