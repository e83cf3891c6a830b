package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/**
 * Reads a block's Huffman-coded symbols, and joins them into {@link RunCodes}.
 *
 * <p>Each lookup in a code's table waits for the one before, so nothing else may lie between two. Symbols are read in rounds
 * without a branch or a fetch of input. A round that turns out to have needed either is read again slowly.
 */
final class Symbols {
    private static final int GROUP_SIZE = 50;
    private static final int ROUND = 5;

    /** What a round may use and still leave enough for the next lookup. */
    private static final int ROUND_BITS = Window.WORD_BITS - HuffmanCode.TABLE_BITS;

    private final int[] runs;

    /** The number of complete codes. The first has no symbol of its own, and takes any digits that the block starts with. */
    int count;

    private int unfinished;
    private int bit;

    Symbols(int[] runs) {
        this.runs = runs;
    }

    /** Returns the position in the file of the first bit after the block. */
    long read(Window window, BlockHeader header) throws Damage {
        count = 0;
        unfinished = 0;
        bit = (int) (header.bit - 8 * window.start);
        for (int group = 0; group < header.groups; group++) {
            boolean ended = readGroup(window.bytes, header.codes[header.selectors[group]]);
            if (bit > 8 * window.length) {
                throw new Damage("is cut off");
            }
            if (count > Runs.MAX_ROWS + 1) {
                throw Runs.tooLong();
            }
            if (ended) {
                return 8 * window.start + bit;
            }
        }
        throw new Damage("has no end");
    }

    /** Returns whether the group ended the block. */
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

    /** Returns how many rounds are left. A round is written out, because as a loop it runs short of registers. */
    private int readQuickly(byte[] input, char[] table, int rounds) {
        int at = bit;
        long bits = Window.wordAt(input, at);
        long unfilled = bits;
        int left = rounds;
        for (; left > 0; left--) {
            bits |= 1; // moves up by the bits used
            int first = HuffmanCode.entryAt(table, unfilled);
            int second = HuffmanCode.entryAt(table, bits <<= first);
            int third = HuffmanCode.entryAt(table, bits <<= second);
            int fourth = HuffmanCode.entryAt(table, bits <<= third);
            int fifth = HuffmanCode.entryAt(table, bits <<= fourth);
            unfilled = bits << fifth;
            int used = Long.numberOfTrailingZeros(unfilled);
            if (fifth == 0 || used > ROUND_BITS) {
                break;
            }
            long later = Window.wordAt(input, at + Window.WORD_BITS);
            bits = (unfilled & (unfilled - 1)) | later >>> (Window.WORD_BITS - used);
            at += used;
            add(HuffmanCode.partOf(first));
            add(HuffmanCode.partOf(second));
            add(HuffmanCode.partOf(third));
            add(HuffmanCode.partOf(fourth));
            add(HuffmanCode.partOf(fifth));
        }
        bit = at;
        return left;
    }

    /** One round of any symbols. Returns whether it ended the block. */
    private boolean readSlowly(byte[] input, HuffmanCode code) throws Damage {
        long bits = Window.wordAt(input, bit);
        for (int i = 0; i < ROUND; i++) {
            int entry = HuffmanCode.entryAt(code.table, bits);
            if (entry != 0) {
                add(HuffmanCode.partOf(entry));
                bit += HuffmanCode.lengthOf(entry);
                bits <<= entry;
                continue;
            }
            int rare = code.decodeRare(Window.wordAt(input, bit));
            bit += rare & 0xff;
            if (rare >>> 8 == code.endSymbol) {
                add(RunCodes.FIRST_PLACE);
                return true;
            }
            add(RunCodes.partOf(rare >>> 8));
            bits = Window.wordAt(input, bit);
        }
        return false;
    }

    private void add(int part) {
        int run = RunCodes.append(unfinished, part);
        runs[count & (runs.length - 1)] = run;
        unfinished = run & ~RunCodes.completes(part);
        count -= RunCodes.completes(part);
    }
}
