package dev.hitcube.serde.bzip2;

/** The fixed bit patterns of the format. Blocks are not aligned to bytes, so they are found by searching for these. */
final class Markers {
    static final int BITS = 48;
    static final long BLOCK = 0x314159265359L;
    static final long END_OF_STREAM = 0x177245385090L;
    static final int HEADER_BITS = 32;

    /** Every pair of whole bytes that lies inside a block marker, at any of its eight alignments. */
    private static final long[] PAIRS = new long[1 << 10];

    static {
        for (int shift = 0; shift <= BITS - 16; shift++) {
            int pair = (int) (BLOCK >>> shift) & 0xffff;
            PAIRS[pair >>> 6] |= 1L << pair;
        }
    }

    private Markers() {}

    /** Whether "BZh1" to "BZh9" stands at this bit. */
    static boolean isHeader(Window window, long bit) {
        long level = window.bits(bit, HEADER_BITS) - 0x425a6830L;
        return level >= 1 && level <= 9;
    }

    /** Whether the block at this bit is the first of its stream. The window must hold the four bytes before it. */
    static boolean startsStream(Window window, long block) {
        return block % 8 == 0 && block >= HEADER_BITS && isHeader(window, block - HEADER_BITS);
    }

    /**
     * The first bit from {@code from} and before {@code to} at which the block marker stands, or -1. A marker covers
     * five whole bytes, so looking at one pair of bytes in four cannot miss it.
     */
    static long findBlock(Window window, long from, long to) {
        byte[] bytes = window.bytes;
        int last = (int) Math.min(window.length, (to >>> 3) - window.start);
        for (int first = (int) ((from >>> 3) - window.start); first <= last; first += 4) {
            int pair = (bytes[first + 4] & 0xff) << 8 | (bytes[first + 5] & 0xff);
            if ((PAIRS[pair >>> 6] & 1L << pair) != 0) {
                long base = 8 * (window.start + first);
                for (long bit = Math.max(from, base); bit < Math.min(to, base + 32); bit++) {
                    if (window.bits(bit, BITS) == BLOCK) {
                        return bit;
                    }
                }
            }
        }
        return -1;
    }
}
