package dev.hitcube.serde.bzip2;

/**
 * A run of equal bytes while it is being read. Whether the next symbol lengthens a run or ends it cannot be predicted, and
 * this form takes either without a branch.
 *
 * <p>A run is one symbol for its place in the move-to-front list, then the digits of its number of repeats, which count 1
 * or 2 and come lowest first. Each symbol has a part, which is added to twice what came before. So the digits pile up in
 * mirror order, and the next run's place completes a code, with that place less one in its lowest byte.
 */
final class RunCodes {
    /** The part of a symbol for the first place after the front. Those of places are negative, and no others. */
    static final int FIRST_PLACE = -256;

    private RunCodes() {}

    /** Symbols 0 and 1 are the digits. */
    static int partOf(int symbol) {
        return symbol < 2 ? (symbol + 1) << (Byte.SIZE - 1) : FIRST_PLACE + symbol - 2;
    }

    /** -1 if this part completes a code, and otherwise 0. */
    static int completes(int part) {
        return part >> 31;
    }

    static int append(int unfinished, int part) {
        return 2 * unfinished + part;
    }

    /** Turns a complete code into {@code digits << 8 | value}. */
    static int withValue(int code, int value) {
        return (code | 0xff) + 1 + value;
    }

    /** At least 1, even after more digits than a block has room for. */
    static int length(int digits) {
        return Integer.reverse(2 * (digits + 1) + 1) >>> Integer.numberOfLeadingZeros(digits + 1);
    }
}
