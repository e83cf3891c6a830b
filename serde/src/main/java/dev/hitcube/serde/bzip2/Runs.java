package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/** The runs of equal bytes that make up the last column of a block's sorted rotations. */
final class Runs {
    static final int MAX_ROWS = 900_000;
    static final int CAPACITY = 1 << 20;

    /**
     * Each is {@code digits << 8 | value}, where the {@link RunCodes digits} give a length that is still to be checked. The
     * first run starts one row before the column, so that it too is never empty.
     */
    final int[] runs = new int[CAPACITY];

    int count;

    /** The position in the file of the first bit after the block. */
    long endBit;

    private final Symbols symbols = new Symbols(runs);
    private final MoveToFront recent = new MoveToFront();

    void read(Window window, BlockHeader header) throws Damage {
        endBit = symbols.read(window, header);
        count = symbols.count;
        recent.replacePlaces(header.alphabet, runs, count);
    }

    static Damage tooLong() {
        return new Damage("is longer than the format allows");
    }
}
