package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import dev.hitcube.serde.chunk.Words;

/** Decodes a block's symbols into the runs of equal bytes that make up the last column of its sorted rotations. */
final class Runs {
    static final int MAX_ROWS = 900_000;
    static final int CAPACITY = 1 << 20;

    /** Runs are worked through in many short calls, so that the JVM compiles the loops early, and only once. */
    static final int BATCH = 1024;

    private static final int GROUP_SIZE = 50;

    /** The symbols that one fetch of the input is sure to hold, if the table has them all. */
    private static final int ROUND = 5;

    private static final int FETCHED_BITS = 56;
    private static final int ONE_ROW = 1 << 8;

    /** Each is {@code length << 8 | value}, with a length still unchecked. Until all are read, each is a {@link RunCodes code}. */
    final int[] runs = new int[CAPACITY];

    // The indexes of the first run and the last.
    int first;
    int last;

    /** The position in the file of the first bit after the block. */
    long endBit;

    private final MoveToFront recent = new MoveToFront();
    private int bit;
    private int runBeforeRound;

    void read(Window window, BlockHeader header) throws Damage {
        readSymbols(window, header);
        undoMoveToFront(header);
    }

    private void readSymbols(Window window, BlockHeader header) throws Damage {
        last = 0;
        runs[0] = RunCodes.ofPlace(0);
        bit = (int) (header.bit - 8 * window.start);
        for (int group = 0; group < header.groups; group++) {
            boolean ended = readGroup(window.bytes, header.codes[header.selectors[group]]);
            if (bit > 8 * window.length) {
                throw new Damage("is cut off");
            }
            if (last > MAX_ROWS) {
                throw tooLong();
            }
            if (ended) {
                endBit = 8 * window.start + bit;
                return;
            }
        }
        throw new Damage("has no end");
    }

    private boolean readGroup(byte[] input, HuffmanCode code) throws Damage {
        int rounds = GROUP_SIZE / ROUND;
        while ((rounds = readCommon(input, code.table, rounds)) > 0) {
            if (readSlowly(input, code)) {
                return true;
            }
            if (--rounds == 0) {
                break;
            }
        }
        return false;
    }

    /**
     * Undoes a round with a symbol that the table lacks, and returns how many are left, that one included. Each lookup waits
     * for the one before, so the next round's input is fetched meanwhile.
     */
    private int readCommon(byte[] input, int[] table, int rounds) {
        int[] runs = this.runs;
        int index = last;
        int run = runs[index];
        int at = bit;
        long bits = bitsAt(input, at);
        int left = rounds;
        for (; left > 0; left--) {
            long later = bitsAt(input, at + FETCHED_BITS);
            last = index;
            runBeforeRound = run;
            int used = 0;
            int symbol = 0;
            for (int i = 0; i < ROUND; i++) {
                symbol = table[(int) (bits >>> (64 - HuffmanCode.TABLE_BITS))];
                bits <<= symbol;
                used += symbol;
                run = RunCodes.append(run, symbol);
                index -= RunCodes.begins(symbol);
                runs[index & (runs.length - 1)] = run;
            }
            if (symbol == 0) {
                index = last;
                runs[index] = runBeforeRound;
                break;
            }
            bits |= later >>> (FETCHED_BITS - used);
            at += used & 63;
        }
        last = index;
        bit = at;
        return left;
    }

    /** One round of any symbols. Returns whether it ended the block. */
    private boolean readSlowly(byte[] input, HuffmanCode code) throws Damage {
        for (int i = 0; i < ROUND; i++) {
            long bits = bitsAt(input, bit);
            int symbol = code.table[(int) (bits >>> (64 - HuffmanCode.TABLE_BITS))];
            bit += symbol & RunCodes.SPARE_MASK;
            if (symbol == 0) {
                int rare = code.decodeRare(bits);
                bit += rare & 0xff;
                if (rare >>> 8 == code.endSymbol) {
                    return true;
                }
                symbol = RunCodes.ofSymbol(rare >>> 8);
            }
            int run = RunCodes.append(runs[last], symbol);
            last -= RunCodes.begins(symbol);
            runs[last] = run;
        }
        return false;
    }

    private static long bitsAt(byte[] input, int bit) {
        return Long.reverseBytes(Words.get(input, bit >>> 3)) << (bit & 7);
    }

    private void undoMoveToFront(BlockHeader header) {
        recent.reset(header.alphabet);
        for (int from = 0; from <= last; from += BATCH) {
            recent.replacePlaces(runs, from, Math.min(last + 1, from + BATCH));
        }
        runs[0] -= ONE_ROW; // No symbol began this run; it is only there to take any digits that the block starts with.
        first = runs[0] >>> 8 == 0 ? 1 : 0;
    }

    static Damage tooLong() {
        return new Damage("is longer than the format allows");
    }
}
