package dev.hitcube.serde.bzip2;

import java.util.Arrays;

/**
 * The list of byte values, the most recently used first.
 *
 * <p>A loop of unpredictable length costs more than moving too much. So the places that hex digits reach are dealt out
 * in turn to three words, and those that letters reach to six more. Moving either part back by one place is then a copy,
 * under a mask, from each of its words to the next.
 */
final class MoveToFront {
    private static final int NEAR_WORDS = 3;
    private static final int WORDS = 9;
    private static final int NEAR_PLACES = NEAR_WORDS * Long.BYTES;
    private static final int WORD_PLACES = WORDS * Long.BYTES;

    /** A row for each place: the bytes of each word that change when it is taken, then its word, then its shift. */
    private static final long[] PLACES = new long[256 << 4];

    private static final int WORD = WORDS;
    private static final int SHIFT = WORDS + 1;

    static {
        long[] row = new long[1 << 4];
        for (int place = 0; place < 256; place++) {
            if (place < WORD_PLACES) {
                int first = place < NEAR_PLACES ? 0 : NEAR_WORDS;
                int dealtTo = place < NEAR_PLACES ? NEAR_WORDS : WORDS - NEAR_WORDS;
                int dealt = place - first * Long.BYTES;
                row[WORD] = (long) first + dealt % dealtTo;
                row[SHIFT] = 8L * (dealt / dealtTo);
                row[(int) row[WORD]] |= 0xffL << row[SHIFT];
            }
            System.arraycopy(row, 0, PLACES, place << 4, row.length);
        }
    }

    private final long[] words = new long[WORDS];
    private final byte[] rest = new byte[256 - WORD_PLACES];

    void reset(byte[] values) {
        Arrays.fill(words, 0);
        for (int place = 0; place < WORD_PLACES; place++) {
            words[(int) PLACES[(place << 4) + WORD]] |= (values[place] & 0xffL) << PLACES[(place << 4) + SHIFT];
        }
        System.arraycopy(values, WORD_PLACES, rest, 0, rest.length);
    }

    /** The lowest byte of each run is a place. Puts the value at that place there instead, and moves it to the front. */
    void replacePlaces(int[] runs, int from, int to) {
        long[] words = this.words;
        for (int i = from; i < to; i++) {
            int place = runs[i] & 0xff;
            int row = place << 4;
            long value = (words[(int) PLACES[row + WORD]] >>> PLACES[row + SHIFT]) & 0xff;
            if (place >= NEAR_PLACES) {
                value = place < WORD_PLACES ? value : takeFromRest(place - WORD_PLACES, (byte) value);
                push(words, NEAR_WORDS, WORDS, words[NEAR_WORDS - 1] >>> 56, row);
            }
            push(words, 0, NEAR_WORDS, value, row);
            runs[i] += (int) value - place;
        }
    }

    private int takeFromRest(int index, byte lastOfWords) {
        int value = rest[index] & 0xff;
        System.arraycopy(rest, 0, rest, 1, index);
        rest[0] = lastOfWords;
        return value;
    }

    private static void push(long[] words, int from, int to, long value, int row) {
        long before = words[to - 1] << 8 | value;
        for (int i = from; i < to; i++) {
            long word = words[i];
            words[i] = word ^ ((word ^ before) & PLACES[row + i]);
            before = word;
        }
    }
}
