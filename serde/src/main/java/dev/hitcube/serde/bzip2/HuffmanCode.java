package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import java.util.Arrays;

/** One canonical code. */
final class HuffmanCode {
    static final int MAX_LENGTH = 20;
    static final int MAX_SYMBOLS = 258;
    static final int TABLE_BITS = 11;

    /**
     * By the next {@link #TABLE_BITS} bits: the symbol as {@link RunCodes} has it, and its length in the spare bits.
     * Zero where the code is longer, or ends the block: that uses no bits, so each further lookup finds zero too.
     */
    final int[] table = new int[1 << TABLE_BITS];

    int endSymbol;
    private int shortestRare;

    /** By length: where its codes end, as a number of {@link #MAX_LENGTH} bits, and where its symbols end. */
    private final int[] codesEnd = new int[MAX_LENGTH + 1];

    private final int[] symbolsEnd = new int[MAX_LENGTH + 1];
    private final int[] symbols = new int[MAX_SYMBOLS];

    static int indexOf(long bits) {
        return (int) (bits >>> (64 - TABLE_BITS));
    }

    void define(int[] lengths, int symbolCount) throws Damage {
        Arrays.fill(table, 0);
        endSymbol = symbolCount - 1;
        shortestRare = Math.min(lengths[endSymbol], TABLE_BITS + 1);
        int code = 0;
        int sorted = 0;
        for (int length = 1; length <= MAX_LENGTH; length++) {
            for (int symbol = 0; symbol < symbolCount; symbol++) {
                if (lengths[symbol] != length) {
                    continue;
                }
                int next = code + (1 << (MAX_LENGTH - length));
                if (next > 1 << MAX_LENGTH) {
                    throw new Damage("has an impossible Huffman table");
                }
                if (length <= TABLE_BITS && symbol != endSymbol) {
                    int drop = MAX_LENGTH - TABLE_BITS;
                    Arrays.fill(table, code >>> drop, next >>> drop, RunCodes.ofSymbol(symbol) | length);
                }
                symbols[sorted++] = symbol;
                code = next;
            }
            codesEnd[length] = code;
            symbolsEnd[length] = sorted;
        }
    }

    /** Decodes a code that the table lacks from the top of {@code bits}, as {@code symbol << 8 | length}. */
    int decodeRare(long bits) throws Damage {
        int code = (int) (bits >>> (64 - MAX_LENGTH));
        for (int length = shortestRare; length <= MAX_LENGTH; length++) {
            if (code < codesEnd[length]) {
                int fromEnd = (codesEnd[length] - 1 - code) >>> (MAX_LENGTH - length);
                return symbols[symbolsEnd[length] - 1 - fromEnd] << 8 | length;
            }
        }
        throw new Damage("has an unknown Huffman code");
    }
}
