package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Chunk;
import dev.hitcube.serde.chunk.Pool;
import org.jspecify.annotations.Nullable;

/** A block that has passed its checksum. */
final class Block {
    /** Room for a block with the usual share of runs. One full of runs, up to 46 MB of text, is expanded in parts. */
    static final Pool<byte[]> TEXTS = new Pool<>(() -> new byte[1_000_000]);

    /** The bytes from the one with the block's end. */
    final Window following;

    final long startBit;
    final long endBit;
    final int crc;
    final boolean startsStream;

    private final byte[] text;
    private final ByteRuns unexpanded;
    private int expanded;
    private boolean begun;

    Block(Window window, long startBit, long endBit, int crc, byte[] text, int expanded, ByteRuns unexpanded) {
        this.following = window.excerpt(endBit >>> 3);
        this.startBit = startBit;
        this.endBit = endBit;
        this.crc = crc;
        this.startsStream = Markers.startsStream(window, startBit);
        this.text = text;
        this.expanded = expanded;
        this.unexpanded = unexpanded;
    }

    @Nullable
    Chunk nextChunk() {
        int length = expanded > 0 ? expanded : unexpanded.expand(text);
        boolean first = !begun;
        expanded = 0;
        begun = true;
        return length == 0 ? null : new Chunk(text, length, startBit >>> 3, first && startsStream);
    }

    void release() {
        TEXTS.give(text);
    }
}
