package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Words;
import java.util.Arrays;
import java.util.zip.CRC32;

/**
 * bzip2's CRC is zip's with the bits of every byte in reverse order. The JDK has a fast one for zip, but reversing a whole
 * text takes as long again. So the text is first folded into a short one with the same CRC, and only that is reversed.
 *
 * <p>Folding divides by x^300 + x^155 + x^117 + x^89 + 1, which is a multiple of the CRC's polynomial, and still is when x
 * stands for 64 bytes. That takes only XORs of bytes at fixed distances, which the compiler turns into vector instructions.
 */
final class BlockChecksum {
    /** The widest vector. */
    private static final int X = 64;

    private static final int X_89 = 89 * X;
    private static final int X_117 = 117 * X;
    private static final int X_155 = 155 * X;
    private static final int X_300 = 300 * X;

    /** The end of the quotient is moved once a batch. */
    private static final int BATCH = 4 * X_300;

    /** These bytes take a CRC from zero to its usual start, all ones. */
    private static final byte[] PREAMBLE = {0x46, (byte) 0xaf, 0x64, 0x49};

    /** The end of the quotient so far, and room for a batch of text. */
    private final byte[] quotient = new byte[X_300 + BATCH];

    BlockChecksum() {
        reset();
    }

    void update(byte[] text, int length) {
        for (int start = 0; start < length; start += BATCH) {
            int count = Math.min(BATCH, length - start);
            System.arraycopy(text, start, quotient, X_300, count);
            divide(quotient, count);
            System.arraycopy(quotient, count, quotient, 0, X_300);
        }
    }

    /** With a second cast, as {@code ^=} would add, Java 17 no longer uses vector instructions. */
    private static void divide(byte[] bytes, int count) {
        for (int i = 0; i < count; i++) {
            bytes[i + X_300] =
                    (byte) (bytes[i + X_300] ^ bytes[i + X_155] ^ bytes[i + X_117] ^ bytes[i + X_89] ^ bytes[i]);
        }
    }

    /**
     * Returns the checksum and starts afresh. The remainder is the sum of the quotient's beginnings, one as long as each
     * term of the divisor, and the CRC of a sum is the sum of the CRCs.
     */
    int finish() {
        for (int i = 0; i < X_300; i += Long.BYTES) {
            Words.set(quotient, i, Long.reverseBytes(Long.reverse(Words.get(quotient, i))));
        }
        CRC32 crc = new CRC32();
        int sum = 0;
        int from = 0;
        for (int term : new int[] {X_89, X_117, X_155, X_300}) {
            crc.update(quotient, from, term - from);
            sum ^= (int) crc.getValue();
            from = term;
        }
        reset();
        return Integer.reverse(sum);
    }

    private void reset() {
        Arrays.fill(quotient, 0, X_300, (byte) 0);
        System.arraycopy(PREAMBLE, 0, quotient, X_300 - PREAMBLE.length, PREAMBLE.length);
    }
}
