package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import java.util.Arrays;

/** One canonical code. */
final class HuffmanCode {
    static final int MAX_LENGTH = 20;
    static final int MAX_SYMBOLS = 258;
    static final int TABLE_BITS = 11;

    /** A shift of a word takes its distance from this many bits. */
    private static final int LENGTH_BITS = 6;

    /**
     * By the next {@link #TABLE_BITS} bits: the symbol's {@link RunCodes part} above its length. Zero where the code is
     * longer, or ends the block: that uses no bits, so each further lookup finds zero too.
     */
    final char[] table = new char[1 << TABLE_BITS];

    int endSymbol;
    private int shortestRare;

    /** By length: where its codes end, as a number of {@link #MAX_LENGTH} bits, and where its symbols end. */
    private final int[] codesEnd = new int[MAX_LENGTH + 1];

    private final int[] symbolsEnd = new int[MAX_LENGTH + 1];
    private final int[] symbols = new int[MAX_SYMBOLS];

    /** Were the shift a constant, the compiler would merge it with the index's scale, into two steps that wait. */
    static int entryAt(char[] table, long bits) {
        return table[(int) (bits >>> Long.numberOfLeadingZeros(table.length - 1L))];
    }

    static int partOf(int entry) {
        return (short) entry >> LENGTH_BITS;
    }

    static int lengthOf(int entry) {
        return entry & ((1 << LENGTH_BITS) - 1);
    }

    void define(int[] lengths, int symbolCount) throws Damage {
        endSymbol = symbolCount - 1;
        shortestRare = Math.min(lengths[endSymbol], TABLE_BITS + 1);
        sortByLength(lengths, symbolCount);
        int filled = 0;
        for (int i = 0; i < symbolsEnd[TABLE_BITS]; i++) {
            int symbol = symbols[i];
            int entry = symbol == endSymbol ? 0 : RunCodes.partOf(symbol) << LENGTH_BITS | lengths[symbol];
            int end = filled + (table.length >>> lengths[symbol]);
            Arrays.fill(table, filled, end, (char) entry);
            filled = end;
        }
        Arrays.fill(table, filled, table.length, (char) 0);
    }

    private void sortByLength(int[] lengths, int symbolCount) throws Damage {
        int[] counts = new int[MAX_LENGTH + 1];
        for (int symbol = 0; symbol < symbolCount; symbol++) {
            counts[lengths[symbol]]++;
        }
        for (int length = 1; length <= MAX_LENGTH; length++) {
            codesEnd[length] = codesEnd[length - 1] + (counts[length] << (MAX_LENGTH - length));
            symbolsEnd[length] = symbolsEnd[length - 1] + counts[length];
        }
        if (codesEnd[MAX_LENGTH] > 1 << MAX_LENGTH) {
            throw new Damage("has an impossible Huffman table");
        }
        for (int symbol = 0; symbol < symbolCount; symbol++) {
            symbols[symbolsEnd[lengths[symbol]] - counts[lengths[symbol]]--] = symbol;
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
