package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import java.util.Arrays;

/** All that precedes a block's symbols. One instance is read again for each block. */
final class BlockHeader {
    private static final int MAX_CODES = 6;
    private static final int SELECTORS_A_FETCH = 8;

    int crc;
    boolean randomised;
    int originRow;

    /** The byte values that occur, in order. */
    final byte[] alphabet = new byte[256];

    int alphabetSize;
    final HuffmanCode[] codes = new HuffmanCode[MAX_CODES];

    /** For each group of 50 symbols, the index of its code. */
    final byte[] selectors = new byte[1 << 15];

    int groups;

    /** The position in the file; after {@link #read}, that of the first symbol. */
    long bit;

    private final int[] lengths = new int[HuffmanCode.MAX_SYMBOLS];

    BlockHeader() {
        Arrays.setAll(codes, i -> new HuffmanCode());
    }

    void read(Window window, long marker) throws Damage {
        bit = marker + Markers.BITS;
        crc = take(window, 32);
        randomised = take(window, 1) == 1;
        originRow = take(window, 24);
        readAlphabet(window);
        int codeCount = take(window, 3);
        groups = take(window, 15);
        if (alphabetSize == 0 || codeCount < 2 || codeCount > MAX_CODES) {
            throw new Damage("has an impossible header");
        }
        readSelectors(window, codeCount);
        for (int i = 0; i < codeCount; i++) {
            readLengths(window);
            codes[i].define(lengths, alphabetSize + 2);
        }
    }

    private void readAlphabet(Window window) throws Damage {
        alphabetSize = 0;
        int rows = take(window, 16);
        for (int row = 0; row < 16; row++) {
            int values = (rows & 0x8000 >>> row) == 0 ? 0 : take(window, 16);
            for (int column = 0; column < 16; column++) {
                if ((values & 0x8000 >>> column) != 0) {
                    alphabet[alphabetSize++] = (byte) (16 * row + column);
                }
            }
        }
    }

    /** Each selector is a place, in unary, in a move-to-front list, which is held here four bits an entry. */
    private void readSelectors(Window window, int codeCount) throws Damage {
        int recent = 0x543210;
        long inverted = 0;
        for (int i = 0; i < groups; i++) {
            if (i % SELECTORS_A_FETCH == 0) {
                inverted = ~window.bits(bit, Window.WORD_BITS) << (Long.SIZE - Window.WORD_BITS);
            }
            int place = Long.numberOfLeadingZeros(inverted);
            if (place >= codeCount) {
                throw new Damage("selects a Huffman table that it lacks");
            }
            inverted <<= place + 1;
            bit += place + 1;
            int code = (recent >>> (4 * place)) & 15;
            int moved = (16 << (4 * place)) - 1;
            recent = (recent & ~moved) | (recent << 4 & moved) | code;
            selectors[i] = (byte) code;
        }
    }

    private void readLengths(Window window) throws Damage {
        int length = take(window, 5);
        for (int symbol = 0; symbol < alphabetSize + 2; ) {
            if (length < 1 || length > HuffmanCode.MAX_LENGTH) {
                throw new Damage("has an impossible code length");
            }
            if (take(window, 1) == 0) {
                lengths[symbol++] = length;
            } else {
                length += 1 - 2 * take(window, 1);
            }
        }
    }

    private int take(Window window, int count) throws Damage {
        bit += count;
        if (bit > 8 * window.end()) {
            throw new Damage("is cut off");
        }
        return (int) window.bits(bit - count, count);
    }
}
