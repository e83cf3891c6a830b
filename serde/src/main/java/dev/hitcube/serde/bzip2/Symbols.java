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

    /** Returns how many rounds are left. */
    private int readQuickly(byte[] input, char[] table, int rounds) {
        int[] runs = this.runs;
        int index = count;
        int digits = unfinished;
        int at = bit;
        long bits = Window.wordAt(input, at);
        long unfilled = bits;
        int left = rounds;
        for (; left > 0; left--) {
            long later = Window.wordAt(input, at + Window.WORD_BITS);
            bits |= 1; // moves up by the bits used
            int entry = 0;
            for (int i = 0; i < ROUND; i++) {
                entry = table[HuffmanCode.indexOf(unfilled)];
                bits <<= entry;
                unfilled = bits;
                int part = HuffmanCode.partOf(entry);
                int run = RunCodes.append(digits, part);
                runs[index & (runs.length - 1)] = run;
                digits = run & ~RunCodes.completes(part);
                index -= RunCodes.completes(part);
            }
            int used = Long.numberOfTrailingZeros(bits);
            if (entry == 0 || used > ROUND_BITS) {
                break;
            }
            count = index;
            unfinished = digits;
            bits = (bits & (bits - 1)) | later >>> (Window.WORD_BITS - used);
            at += used;
        }
        bit = at;
        return left;
    }

    /** One round of any symbols. Returns whether it ended the block. */
    private boolean readSlowly(byte[] input, HuffmanCode code) throws Damage {
        long bits = Window.wordAt(input, bit);
        for (int i = 0; i < ROUND; i++) {
            int entry = code.table[HuffmanCode.indexOf(bits)];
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
        runs[count] = run;
        unfinished = run & ~RunCodes.completes(part);
        count -= RunCodes.completes(part);
    }
}
