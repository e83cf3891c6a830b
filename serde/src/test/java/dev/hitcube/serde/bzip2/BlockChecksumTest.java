package dev.hitcube.serde.bzip2;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;

class BlockChecksumTest {
    private final BlockChecksum checksum = new BlockChecksum();

    @Test
    void theCatalogueCheckValueOfCrc32Bzip2() {
        checksum.update("123456789".getBytes(StandardCharsets.US_ASCII), 9);
        assertThat(checksum.finish()).isEqualTo(0xfc891918);
    }

    /** Long enough for the loops to be compiled along the way. */
    @Test
    void seededTextsInPartsAgreeWithLongDivision() {
        Random random = new Random(1);
        byte[] part = new byte[1 << 18];
        for (int text = 0; text < 1000; text++) {
            int remainder = -1;
            for (int parts = random.nextInt(5); parts > 0; parts--) {
                int length = random.nextInt(1 + (part.length >> random.nextInt(18)));
                random.nextBytes(part);
                checksum.update(part, length);
                for (int i = 0; i < length; i++) {
                    remainder = divideBitByBit(remainder, part[i]);
                }
            }
            assertThat(checksum.finish()).as("text %d", text).isEqualTo(~remainder);
        }
    }

    private static int divideBitByBit(int remainder, byte next) {
        int bits = remainder ^ next << 24;
        for (int i = 0; i < Byte.SIZE; i++) {
            bits = bits < 0 ? bits << 1 ^ 0x04c11db7 : bits << 1;
        }
        return bits;
    }
}
