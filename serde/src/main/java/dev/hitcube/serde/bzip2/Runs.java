package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Decodes a block's symbols into the runs of equal bytes that make up the last column of its sorted rotations.
 *
 * <p>Whether the next symbol begins a run or lengthens one cannot be predicted, and a wrong guess costs the processor
 * more than doing both, so masks take the place of branches.
 */
final class Runs {
    static final int MAX_ROWS = 900_000;
    static final int CAPACITY = 1 << 20;

    /** Runs are worked through in many short calls, so that the JVM compiles the loops early, and only once. */
    static final int BATCH = 1024;

    private static final int GROUP_SIZE = 50;
    private static final int SYMBOLS_A_WORD = 5;
    private static final int ONE_ROW = 1 << 8;

    /** Each is {@code length << 8 | value}. Until {@link #undoMoveToFront}, a place in its list stands for the value. */
    final int[] runs = new int[CAPACITY];

    // The indexes of the first run and the last. None of them is empty.
    int first;
    int last;

    /** The number of rows with each value, and of all. */
    final int[] counts = new int[256];

    int size;

    /** The position in the file of the first bit after the block. */
    long endBit;

    private final MoveToFront recent = new MoveToFront();
    private int bit;
    private int digitWeight;

    void read(Window window, BlockHeader header) throws Damage {
        readSymbols(window, header);
        undoMoveToFront(header);
    }

    private void readSymbols(Window window, BlockHeader header) throws Damage {
        last = 0;
        runs[0] = 0;
        digitWeight = ONE_ROW;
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

    /** Symbols 0 and 1 are the digits of a run's extra length. The input is fetched a word at a time. */
    private boolean readGroup(ByteBuffer input, HuffmanCode code) throws Damage {
        short[] table = code.table;
        int[] runs = this.runs;
        int at = bit;
        int index = last;
        int run = runs[index];
        int weight = digitWeight;
        for (int word = 0; word < GROUP_SIZE / SYMBOLS_A_WORD; word++) {
            long bits = input.getLong(at >>> 3) << (at & 7);
            for (int i = 0; i < SYMBOLS_A_WORD; i++) {
                int entry = table[(int) (bits >>> (64 - HuffmanCode.TABLE_BITS))];
                bits <<= entry;
                if (entry == 0) {
                    entry = code.decodeRare(input.getLong(at >>> 3) << (at & 7));
                    int next = at + (entry & 63);
                    if (entry >>> 6 == code.endSymbol) {
                        bit = next;
                        last = index;
                        return true;
                    }
                    bits = input.getLong(next >>> 3) << (next & 7);
                }
                at += entry & 63;
                int symbol = entry >>> 6;
                int isDigit = (symbol - 2) >> 31;
                run = (isDigit & (run + (weight << symbol))) | (~isDigit & (ONE_ROW + symbol - 1));
                weight = ONE_ROW + (isDigit & (2 * weight - ONE_ROW));
                index += 1 + isDigit;
                runs[index] = run;
            }
        }
        bit = at;
        last = index;
        digitWeight = weight;
        return false;
    }

    private void undoMoveToFront(BlockHeader header) throws Damage {
        Arrays.fill(counts, 0);
        recent.reset(header.alphabet);
        long rows = 0;
        first = runs[0] == 0 ? 1 : 0;
        for (int from = first; from <= last; from += BATCH) {
            int to = Math.min(last + 1, from + BATCH);
            recent.replacePlaces(runs, from, to);
            rows += count(from, to);
        }
        if (rows > MAX_ROWS) {
            throw tooLong();
        }
        size = (int) rows;
    }

    private long count(int from, int to) throws Damage {
        long rows = 0;
        for (int i = from; i < to; i++) {
            int length = runs[i] >>> 8;
            if (length == 0) {
                throw tooLong(); // its digits overflowed
            }
            counts[runs[i] & 0xff] += length;
            rows += length;
        }
        return rows;
    }

    private static Damage tooLong() {
        return new Damage("is longer than the format allows");
    }
}
