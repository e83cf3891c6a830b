package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Words;
import java.nio.LongBuffer;
import java.util.zip.CRC32;

/**
 * bzip2's CRC is zip's with the bits of every byte in reverse order. Reversing them and calling the JDK, which uses
 * the processor's carry-less multiplication, is faster than any table.
 */
final class BlockChecksum {
    private final CRC32 crc = new CRC32();
    private final long[] words = new long[1 << 10];
    private final byte[] reversed = new byte[8 * words.length];

    /** The array's length must be a multiple of eight. */
    void update(byte[] text, int length) {
        LongBuffer source = Words.from(text, 0);
        for (int start = 0; start < length; start += reversed.length) {
            source.get(words, 0, Math.min(words.length, source.remaining()));
            reverseEachByte(words);
            Words.from(reversed, 0).put(words);
            crc.update(reversed, 0, Math.min(reversed.length, length - start));
        }
    }

    private static void reverseEachByte(long[] words) {
        for (int i = 0; i < words.length; i++) {
            long word = words[i];
            word = (word & 0x5555555555555555L) << 1 | (word >>> 1 & 0x5555555555555555L);
            word = (word & 0x3333333333333333L) << 2 | (word >>> 2 & 0x3333333333333333L);
            words[i] = (word & 0x0f0f0f0f0f0f0f0fL) << 4 | (word >>> 4 & 0x0f0f0f0f0f0f0f0fL);
        }
    }

    /** Returns the checksum and starts afresh. */
    int finish() {
        int value = Integer.reverse((int) crc.getValue());
        crc.reset();
        return value;
    }
}
