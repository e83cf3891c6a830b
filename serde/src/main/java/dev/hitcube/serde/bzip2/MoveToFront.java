package dev.hitcube.serde.bzip2;

import java.util.Arrays;

/**
 * The list of byte values, the most recently used first. The front is kept apart, and places count from the one after it.
 *
 * <p>A loop of unpredictable length costs more than moving too much. So the places that hex digits reach are dealt out
 * in turn to three near words, and those that letters reach to six far ones. Moving either part back by one place is then
 * a copy, under a mask, from each of its words to the next. The changes that this makes also add up to the value that
 * drops out: the one taken, or the last of the part if the one taken lies beyond it.
 */
final class MoveToFront {
    private static final int NEAR_WORDS = 3;
    private static final int WORDS = 9;
    private static final int NEAR_PLACES = NEAR_WORDS * Long.BYTES;
    private static final int WORD_PLACES = WORDS * Long.BYTES;

    /** A row for each place: the bytes of each word that change when it is taken, then where a value drops out. */
    private static final long[] PLACES = new long[256 << 4];

    private static final int NEAR_SHIFT = WORDS;
    private static final int FAR_SHIFT = WORDS + 1;

    static {
        long[] row = new long[1 << 4];
        for (int place = 0; place < 256; place++) {
            if (place < WORD_PLACES) {
                row[wordOf(place)] |= 0xffL << shiftOf(place);
                row[place < NEAR_PLACES ? NEAR_SHIFT : FAR_SHIFT] = shiftOf(place);
            }
            System.arraycopy(row, 0, PLACES, place << 4, row.length);
        }
    }

    private final long[] words = new long[WORDS];
    private final byte[] rest = new byte[255 - WORD_PLACES];
    private long front;
    private int placeInRest;

    private static int wordOf(int place) {
        return place < NEAR_PLACES ? place % NEAR_WORDS : NEAR_WORDS + (place - NEAR_PLACES) % (WORDS - NEAR_WORDS);
    }

    private static int shiftOf(int place) {
        return Byte.SIZE * (place < NEAR_PLACES ? place / NEAR_WORDS : (place - NEAR_PLACES) / (WORDS - NEAR_WORDS));
    }

    private void reset(byte[] values) {
        front = values[0] & 0xff;
        Arrays.fill(words, 0);
        for (int place = 0; place < WORD_PLACES; place++) {
            words[wordOf(place)] |= (values[1 + place] & 0xffL) << shiftOf(place);
        }
        System.arraycopy(values, 1 + WORD_PLACES, rest, 0, rest.length);
    }

    /** Gives each {@link RunCodes code} the value at the front, and moves the value at its place there. */
    void replacePlaces(byte[] alphabet, int[] runs, int count) {
        reset(alphabet);
        for (int run = takeFromWords(runs, 0, count); run < count; run = takeFromWords(runs, run + 1, count)) {
            takeFromRest();
        }
    }

    /**
     * Stops at a code whose place lies beyond the words, and returns it. The loop needs every register, so it calls only
     * what is inlined: for any other call, however rare, the compiler would keep values in memory.
     */
    private int takeFromWords(int[] runs, int from, int to) {
        long value = front;
        long first = words[0];
        long second = words[1];
        long third = words[2];
        int i = from;
        for (; i < to; i++) {
            int row = (runs[i] << 4) & 0xff0;
            runs[i] = RunCodes.withValue(runs[i], (int) value);
            long firstChange = (first ^ third << 8) & PLACES[row];
            long secondChange = (second ^ first) & PLACES[row + 1];
            long thirdChange = (third ^ second) & PLACES[row + 2];
            long dropped = secondChange ^ thirdChange ^ first;
            first = (first ^ firstChange) | value;
            second ^= secondChange;
            third ^= thirdChange;
            value = dropped >>> PLACES[row + NEAR_SHIFT] & 0xff;
            if (row >= NEAR_PLACES << 4) {
                value = takeFar(row, value);
                if (row >= WORD_PLACES << 4) {
                    placeInRest = row >>> 4;
                    break;
                }
            }
        }
        front = value;
        words[0] = first;
        words[1] = second;
        words[2] = third;
        return i;
    }

    private long takeFar(int row, long lastOfNear) {
        long[] words = this.words;
        long before = words[WORDS - 1] << 8 | lastOfNear;
        long dropped = words[NEAR_WORDS];
        for (int i = NEAR_WORDS; i < WORDS; i++) {
            long word = words[i];
            long change = (word ^ before) & PLACES[row + i];
            words[i] = word ^ change;
            dropped ^= i == NEAR_WORDS ? 0 : change;
            before = word;
        }
        return dropped >>> PLACES[row + FAR_SHIFT] & 0xff;
    }

    /** The front holds what dropped out of the words. */
    private void takeFromRest() {
        int index = placeInRest - WORD_PLACES;
        byte dropped = (byte) front;
        front = rest[index] & 0xff;
        System.arraycopy(rest, 0, rest, 1, index);
        rest[0] = dropped;
    }
}
