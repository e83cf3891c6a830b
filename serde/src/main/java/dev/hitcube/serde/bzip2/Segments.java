package dev.hitcube.serde.bzip2;

import java.util.Arrays;

/** The places where the chain of rows is cut, so that it can be walked in parts: every 512th row that no phrase skips. */
final class Segments {
    static final int BITS = 9;
    static final int MASK = (1 << BITS) - 1;
    static final int MAX = RowLinks.ROWS >>> BITS;
    static final int NONE = -1;

    /** By segment: not zero if it does not exist. Until {@link #close}, the change from the one before. */
    private final int[] skipped = new int[MAX + 1];

    private int next;

    static int at(int row) {
        return (row >>> BITS) & (MAX - 1);
    }

    void reset(int firstRow, int endRow) {
        Arrays.fill(skipped, 0);
        skip(0, firstRow);
        skip(endRow, RowLinks.ROWS);
        next = 0;
    }

    void skip(int from, int to) {
        skipped[(from + MASK) >>> BITS]++;
        skipped[(to + MASK) >>> BITS]--;
    }

    void close() {
        for (int segment = 0, sum = 0; segment < MAX; segment++) {
            sum += skipped[segment];
            skipped[segment] = sum;
        }
    }

    boolean exists(int segment) {
        return skipped[segment] == 0;
    }

    /** Hands out each segment once, and then {@link #NONE}. */
    int take() {
        while (next < MAX && !exists(next)) {
            next++;
        }
        return next < MAX ? next++ : NONE;
    }
}
