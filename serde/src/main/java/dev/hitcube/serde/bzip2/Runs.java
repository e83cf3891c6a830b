package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/** The runs of equal bytes that make up the last column of a block's sorted rotations. */
final class Runs {
    static final int MAX_ROWS = 900_000;
    static final int CAPACITY = 1 << 20;

    /** Runs are worked through in many short calls, so that the JVM compiles the loops early, and only once. */
    static final int BATCH = 1024;

    private static final int ONE_ROW = 1 << 8;

    /** Each is {@code length << 8 | value}. The lengths are still to be checked. */
    final int[] runs = new int[CAPACITY];

    // The indexes of the first run and the last.
    int first;
    int last;

    /** The position in the file of the first bit after the block. */
    long endBit;

    private final Symbols symbols = new Symbols(runs);
    private final MoveToFront recent = new MoveToFront();

    void read(Window window, BlockHeader header) throws Damage {
        endBit = symbols.read(window, header);
        last = symbols.last;
        recent.reset(header.alphabet);
        for (int from = 0; from <= last; from += BATCH) {
            recent.replacePlaces(runs, from, Math.min(last + 1, from + BATCH));
        }
        runs[0] -= ONE_ROW; // the row that its own symbol would stand for
        first = runs[0] >>> 8 == 0 ? 1 : 0;
    }

    static Damage tooLong() {
        return new Damage("is longer than the format allows");
    }
}
