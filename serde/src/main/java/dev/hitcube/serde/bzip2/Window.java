package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Pool;
import dev.hitcube.serde.chunk.StoredFile;
import dev.hitcube.serde.chunk.Words;
import java.io.IOException;
import java.util.Arrays;

/**
 * A stretch of the compressed file, shared by the threads that decode the blocks in it. It does not change until all who
 * hold it have released it. Releasing is optional, and is for the reader's thread alone.
 */
final class Window {
    /** No encoder writes a larger block: 900,000 symbols of 20 bits, and their tables. */
    static final int MAX_BLOCK_BYTES = 2_300_000;

    /** The bits that a word is sure to hold, wherever in a byte they start. */
    static final int WORD_BITS = 57;

    /** Zeros after the content, so that decoders need check for the end only now and then. */
    private static final int PADDING = 256;

    /** Enough for what lies between two blocks, unless that is hundreds of empty streams. */
    private static final int EXCERPT_BYTES = 4096;

    private static final int CAPACITY = 2 * MAX_BLOCK_BYTES;
    private static final Pool<byte[]> BUFFERS = new Pool<>(() -> new byte[CAPACITY + PADDING]);

    final StoredFile file;
    final long start;
    final int length;
    final byte[] bytes;
    private int holders = 1;

    /** An empty window, from which to reach others. */
    Window(StoredFile file) {
        this(file, 0, 0, new byte[PADDING]);
    }

    private Window(StoredFile file, long start, int length, byte[] buffer) {
        this.file = file;
        this.start = start;
        this.length = length;
        this.bytes = buffer;
        Arrays.fill(buffer, length, length + PADDING, (byte) 0);
    }

    long end() {
        return start + length;
    }

    /** This window or a new one, holding as much of the range as the file has. */
    Window covering(long from, int count) throws IOException {
        if (from >= start && Math.min(from + count, file.length()) <= end()) {
            return this;
        }
        long first = Math.min(from, file.length());
        Window next = new Window(file, first, (int) Math.min(CAPACITY, file.length() - first), BUFFERS.take());
        int shared = 0;
        if (first >= start && first < end()) {
            shared = (int) (end() - first);
            System.arraycopy(bytes, (int) (first - start), next.bytes, 0, shared);
        }
        file.read(first + shared, next.bytes, shared, next.length - shared);
        return next;
    }

    /** A small part of this window, which outlives its release. */
    Window excerpt(long from) {
        int offset = (int) (from - start);
        int count = Math.min(EXCERPT_BYTES, length - offset);
        return new Window(file, from, count, Arrays.copyOfRange(bytes, offset, offset + count + PADDING));
    }

    Window hold() {
        holders++;
        return this;
    }

    void release() {
        if (--holders == 0 && bytes.length > CAPACITY) {
            BUFFERS.give(bytes);
        }
    }

    /** Up to {@link #WORD_BITS} bits from a bit position in the file; zeros past the window's end. */
    long bits(long bit, int count) {
        long index = (bit >>> 3) - start;
        return index > length ? 0 : wordAt(bytes, (int) (bit - 8 * start)) >>> (64 - count);
    }

    /** The bits from a position in a window's bytes, the first at the top, and then zeros. */
    static long wordAt(byte[] bytes, int bit) {
        return Long.reverseBytes(Words.get(bytes, bit >>> 3)) << (bit & 7);
    }
}
