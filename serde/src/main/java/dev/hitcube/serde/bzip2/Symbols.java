package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/**
 * Reads a block's Huffman-coded symbols, and joins them into {@link RunCodes}.
 *
 * <p>Each lookup in a code's table waits for the one before, so nothing else may lie between two. Symbols are read in rounds
 * without a branch or a fetch of input. A round that turns out to have needed either is undone, and read again slowly.
 */
final class Symbols {
    private static final int GROUP_SIZE = 50;
    private static final int ROUND = 5;

    /** What a round may use and still leave enough for the next lookup. */
    private static final int ROUND_BITS = Window.WORD_BITS - HuffmanCode.TABLE_BITS;

    private final int[] runs;

    /** The index of the last run. The first has no symbol of its own, and takes any digits that the block starts with. */
    int last;

    private int bit;
    private int runBeforeRound;

    Symbols(int[] runs) {
        this.runs = runs;
    }

    /** Returns the position in the file of the first bit after the block. */
    long read(Window window, BlockHeader header) throws Damage {
        last = 0;
        runs[0] = RunCodes.ofPlace(0);
        bit = (int) (header.bit - 8 * window.start);
        for (int group = 0; group < header.groups; group++) {
            boolean ended = readGroup(window.bytes, header.codes[header.selectors[group]]);
            if (bit > 8 * window.length) {
                throw new Damage("is cut off");
            }
            if (last > Runs.MAX_ROWS) {
                throw Runs.tooLong();
            }
            if (ended) {
                return 8 * window.start + bit;
            }
        }
        throw new Damage("has no end");
    }

    private boolean readGroup(byte[] input, HuffmanCode code) throws Damage {
        int rounds = GROUP_SIZE / ROUND;
        while ((rounds = readQuickly(input, code.table, rounds)) > 0) {
            if (readSlowly(input, code)) {
                return true;
            }
            if (--rounds == 0) {
                break;
            }
        }
        return false;
    }

    /** Returns how many rounds are left. */
    private int readQuickly(byte[] input, int[] table, int rounds) {
        int[] runs = this.runs;
        int index = last;
        int run = runs[index];
        int at = bit;
        long bits = Window.wordAt(input, at);
        long unfilled = bits;
        int left = rounds;
        for (; left > 0; left--) {
            long later = Window.wordAt(input, at + Window.WORD_BITS);
            last = index;
            runBeforeRound = run;
            int used = 0;
            int symbol = 0;
            for (int i = 0; i < ROUND; i++) {
                symbol = table[HuffmanCode.indexOf(unfilled)];
                bits <<= symbol;
                unfilled = bits;
                used += symbol;
                run = RunCodes.append(run, symbol);
                index -= RunCodes.begins(symbol);
                runs[index & (runs.length - 1)] = run;
            }
            if (symbol == 0 || (used & 63) > ROUND_BITS) {
                index = last;
                runs[index] = runBeforeRound;
                break;
            }
            bits |= later >>> (Window.WORD_BITS - used);
            at += used & 63;
        }
        last = index;
        bit = at;
        return left;
    }

    /** One round of any symbols. Returns whether it ended the block. */
    private boolean readSlowly(byte[] input, HuffmanCode code) throws Damage {
        for (int i = 0; i < ROUND; i++) {
            long bits = Window.wordAt(input, bit);
            int symbol = code.table[HuffmanCode.indexOf(bits)];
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
}
