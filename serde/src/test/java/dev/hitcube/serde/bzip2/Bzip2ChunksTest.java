package dev.hitcube.serde.bzip2;

import static dev.hitcube.serde.Compression.BZIP2;
import static dev.hitcube.serde.Compression.joined;
import static dev.hitcube.serde.bzip2.Bzip2Fuzzer.decoded;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Random;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.io.compress.bzip2.CBZip2OutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The decoder gives back what other people's encoders were given. */
class Bzip2ChunksTest {
    private final Random random = new Random(1);

    enum Kind {
        NOISE,
        FEW_VALUES,
        /** Rare values get the longest Huffman codes. */
        SKEWED,
        /** Of lengths around 4 and 259, where the format counts repeats. */
        RUNS,
        /** The sorted rotations then form several cycles. */
        PERIODIC,
        COPIES,
        /** Like a log: the same line, but for a few fields. It is decoded through phrases. */
        LINES,
        /** One line over and over, with a rare slip. Few rows travel together for long, and the tokens run out. */
        SLIPS
    }

    @ParameterizedTest
    @EnumSource
    void seededTexts(Kind kind) throws IOException {
        for (int length : new int[] {0, 1, 2, 3, 4, 5, 6, 49, 50, 51, 255, 1023, 1024, 1025, 4096, 20_000, 230_000}) {
            byte[] text = text(kind, length);
            assertArrayEquals(text, decoded(BZIP2.of(text), 1 + length % 3), "length " + length);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NOISE", "COPIES", "LINES", "SLIPS"})
    void theLargestBlocks(Kind kind) throws IOException {
        byte[] text = text(kind, 950_000);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (OutputStream encoder = new BZip2CompressorOutputStream(file, 9)) {
            encoder.write(text);
        }
        assertArrayEquals(text, decoded(file.toByteArray(), 2));
    }

    @Test
    void aBlockMayStartAnywhereInALine() throws IOException {
        byte[] lines = text(Kind.LINES, 20_000);
        for (int start = 0; start < 100; start++) {
            byte[] text = Arrays.copyOfRange(lines, start, start + 19_000);
            assertArrayEquals(text, decoded(BZIP2.of(text), 1), "start " + start);
        }
    }

    @Test
    void aBlockThatExpandsToManyMegabytes() throws IOException {
        byte[] text = new byte[6_000_000];
        Arrays.fill(text, 1_234_567, 3_000_000, (byte) 'a');
        assertArrayEquals(text, decoded(BZIP2.of(text), 1));
    }

    @Test
    void aFileLongerThanWhatIsHeldInMemory() throws IOException {
        byte[] text = text(Kind.NOISE, 150_000);
        byte[][] files = new byte[2 * 2 * Window.MAX_BLOCK_BYTES / text.length][];
        byte[][] texts = files.clone();
        Arrays.fill(files, BZIP2.of(text));
        Arrays.fill(texts, text);
        assertArrayEquals(joined(texts), decoded(joined(files), 3));
    }

    @Test
    void anyNumberOfEmptyStreamsMayLieBetweenBlocks() throws IOException {
        byte[] text = text(Kind.LINES, 300);
        byte[] file = BZIP2.of(text);
        for (int count : new int[] {1, 5, 290, 291, 292, 1000}) {
            byte[][] empty = new byte[count][];
            Arrays.fill(empty, BZIP2.of(new byte[0]));
            byte[] gap = joined(empty);
            assertArrayEquals(joined(text, text), decoded(joined(gap, file, gap, file, gap), 2), count + " streams");
        }
    }

    @Test
    void theRandomisedBlocksThatHadoopWrites() throws IOException {
        byte[] text = new byte[60_000];
        for (int i = 0; i < text.length; i++) {
            text[i] = (byte) ('a' + i % 5);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(new byte[] {'B', 'Z'});
        try (OutputStream encoder = new CBZip2OutputStream(file, 1)) {
            encoder.write(text);
        }
        assertThat(file.toByteArray()[14])
                .as("the flag after the first checksum")
                .isNegative();
        assertArrayEquals(text, decoded(file.toByteArray(), 1));
    }

    @ParameterizedTest
    @EnumSource
    void seededDamage(Kind kind) throws IOException {
        byte[] file = joined(BZIP2.of(text(kind, 300)), BZIP2.of(new byte[0]), BZIP2.of(text(kind, 9000)));
        for (int i = 0; i < 200; i++) {
            byte[] damaged = file.clone();
            int start = random.nextInt(file.length);
            Arrays.fill(damaged, start, Math.min(file.length, start + 1 + random.nextInt(9)), (byte) random.nextInt());
            Bzip2Fuzzer.fuzzerTestOneInput(damaged);
        }
    }

    private byte[] text(Kind kind, int length) {
        byte[] text = new byte[length];
        int period = 1 << random.nextInt(6);
        for (int i = 0, left = 0; i < length; i++, left--) {
            boolean fresh = left == 0;
            left = fresh ? (random.nextInt(9) == 0 ? 255 : 1) + random.nextInt(8) : left;
            text[i] = (byte)
                    switch (kind) {
                        case NOISE -> random.nextInt();
                        case FEW_VALUES -> random.nextInt(3);
                        case SKEWED -> Integer.numberOfTrailingZeros(random.nextInt());
                        case RUNS -> fresh ? random.nextInt(6) : text[i - 1];
                        case PERIODIC -> i < period ? random.nextInt() : text[i - period];
                        case COPIES -> fresh || i < 100 ? random.nextInt(90) : text[i - 100];
                        case LINES -> i < 100 || i % 100 % 23 < 2 ? random.nextInt(i < 100 ? 256 : 4) : text[i - 100];
                        case SLIPS -> i % 30_000 == 29_999 ? 'x' : i % 100;
                    };
        }
        return text;
    }
}
