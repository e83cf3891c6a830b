package dev.hitcube.serde.bzip2;

/**
 * A run of equal bytes while it is being read. Whether the next symbol begins a run or lengthens one cannot be predicted,
 * and this form takes either without a branch.
 *
 * <p>A run is one symbol for its place in the move-to-front list, then the binary digits of its length, lowest first and
 * without the leading one. From the top down, a code holds the digits so far, the place, and a one that marks the end;
 * each digit pushes the rest down.
 */
final class RunCodes {
    /** The digits of the longest run leave this many of the lowest bits free. */
    private static final int SPARE_BITS = 4;

    static final int SPARE_MASK = (1 << SPARE_BITS) - 1;

    private static final int PLACE_SHIFT = Integer.SIZE - Byte.SIZE;

    private RunCodes() {}

    static int ofPlace(int place) {
        return place << PLACE_SHIFT | 1 << (PLACE_SHIFT - 1);
    }

    /** Symbols 0 and 1 are the digits. */
    static int ofSymbol(int symbol) {
        return symbol < 2 ? symbol << 31 : ofPlace(symbol - 1);
    }

    /** -1 if the symbol with this code begins a run, and 0 if it is a digit. */
    static int begins(int symbol) {
        return symbol << Byte.SIZE >> 31;
    }

    /** The code of the last run, once the symbol with this code has followed. */
    static int append(int run, int symbol) {
        return (run >>> 1 & ~begins(symbol)) | symbol;
    }

    /** {@code length << 8 | place}, or nonsense after more digits than a block has room for. */
    static int decode(int run) {
        int withLeadingOne = run >>> SPARE_BITS | 1 << (Integer.SIZE - SPARE_BITS);
        return withLeadingOne >>> Integer.numberOfTrailingZeros(withLeadingOne) >>> 1;
    }
}
