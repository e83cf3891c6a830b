package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Words;
import java.util.Arrays;

/** Undoes the format's first step, in which four equal bytes are followed by the number of further repeats. */
final class ByteRuns {
    /** The input must have this many bytes after its content. */
    static final int PADDING = 3 + Long.BYTES;

    private static final long PAIR_ONES = 0x0001000100010001L;

    private final byte[] packed;
    private final int size;
    private int at;

    ByteRuns(byte[] packed, int size) {
        this.packed = packed;
        this.size = size;
    }

    boolean hasMore() {
        return at < size;
    }

    /** Expands as much as fits and returns its length. The buffer must be 255 bytes longer than the input. */
    int expand(byte[] text) {
        int length = 0;
        while (at < size) {
            int count = Math.min(size, findRun(at) + 4);
            int repeats = count < size ? packed[count] & 0xff : 0;
            int literal = count - at;
            if (length + literal + repeats > text.length) {
                break;
            }
            System.arraycopy(packed, at, text, length, literal);
            length += literal;
            Arrays.fill(text, length, length + repeats, packed[count - 1]);
            length += repeats;
            at = count + 1;
        }
        return length;
    }

    /**
     * Tests eight starting places at a time. Wherever four equal bytes start, three of them start at an odd offset, so a
     * cheaper test for those comes first.
     */
    private int findRun(int from) {
        for (int i = from; i < size; i += Long.BYTES) {
            long second = Words.get(packed, i + 1);
            long changes = second ^ Words.get(packed, i + 2);
            if (hasZeroPair(changes)) {
                changes |= (second ^ Words.get(packed, i)) | (second ^ Words.get(packed, i + 3));
                long starts = Words.below(changes, 1);
                if (starts != 0) {
                    return i + Words.firstMarked(starts);
                }
            }
        }
        return size;
    }

    private static boolean hasZeroPair(long pairs) {
        return ((pairs - PAIR_ONES) & ~pairs & PAIR_ONES << (Short.SIZE - 1)) != 0;
    }
}
