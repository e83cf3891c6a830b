package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Chunk;
import dev.hitcube.serde.chunk.Chunks;
import dev.hitcube.serde.chunk.Damage;
import dev.hitcube.serde.chunk.StoredFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * The text of a bzip2 file, from the first sound block that starts in a split. Every bit between two blocks is
 * accounted for, no text is returned before its checksum has passed, and reading goes on after damage.
 */
public final class Bzip2Chunks implements Chunks {
    private static final int TRAILER_BITS = Markers.BITS + 32;

    /** How much of the current stream this reader has seen, which decides how its checksum is verified. */
    private enum Seen {
        ALL,
        SINCE_SPLIT_START,
        SINCE_DAMAGE
    }

    private final Lookahead lookahead;
    private final long splitEndBit;
    private Window window;
    private @Nullable Block block;

    /** Just after the last sound block, or where reading began. */
    private long bit;

    private boolean searching;
    private Seen seen;
    private int streamCrc;

    /** Decodes on up to {@code threads} threads, the caller's included. */
    public Bzip2Chunks(StoredFile file, long start, long end, int threads) {
        splitEndBit = 8 * Math.min(end, file.length());
        lookahead = new Lookahead(file, splitEndBit, threads);
        window = new Window(file);
        bit = 8 * start;
        searching = start > 0;
        seen = searching ? Seen.SINCE_SPLIT_START : Seen.ALL;
    }

    @Override
    public @Nullable Chunk next() throws IOException {
        Chunk more = block == null ? null : block.nextChunk();
        if (more != null) {
            return more;
        }
        releaseBlock();
        Block found;
        try {
            found = searching ? search() : follow();
        } catch (Damage damage) {
            searching = true;
            seen = Seen.SINCE_DAMAGE;
            return new Chunk(damage, bit >>> 3);
        }
        if (found == null) {
            return null;
        }
        block = found;
        window = found.following;
        bit = found.endBit;
        searching = false;
        seen = found.startsStream ? Seen.ALL : seen;
        streamCrc = StreamAudit.combine(found.startsStream ? 0 : streamCrc, found.crc);
        return found.nextChunk();
    }

    private @Nullable Block search() throws IOException {
        long limit = seen == Seen.SINCE_SPLIT_START ? splitEndBit : Long.MAX_VALUE;
        for (long marker = lookahead.find(bit, limit); marker >= 0; marker = lookahead.find(marker + 1, limit)) {
            try {
                return lookahead.take();
            } catch (Damage ignored) {
                // A chance marker, or damage that is reported by the reader of the last sound block.
            }
        }
        return null;
    }

    /** Steps over any trailers and headers to the block that must come next. */
    private @Nullable Block follow() throws IOException, Damage {
        if (bit == 0) {
            window = lookahead.beginning();
        }
        long at = bit == 0 ? afterHeader(0) : bit;
        boolean empty = bit == 0;
        while (bits(at, Markers.BITS) == Markers.END_OF_STREAM) {
            checkStream(at, empty);
            at = (at + TRAILER_BITS + 7) & ~7L;
            if (at == 8 * window.file.length()) {
                return null;
            }
            at = afterHeader(at);
            empty = true;
        }
        if (lookahead.find(at, at + 1) < 0) {
            throw new Damage("no bzip2 block starts at byte " + (at >>> 3));
        }
        return lookahead.take();
    }

    private long afterHeader(long at) throws IOException, Damage {
        bits(at, Markers.HEADER_BITS);
        if (!Markers.isHeader(window, at)) {
            throw new Damage("no bzip2 stream starts at byte " + (at >>> 3));
        }
        return at + Markers.HEADER_BITS;
    }

    private void checkStream(long trailer, boolean empty) throws IOException, Damage {
        int stored = (int) bits(trailer + Markers.BITS, 32);
        boolean fails;
        if (empty) {
            fails = stored != 0;
        } else if (seen == Seen.ALL) {
            fails = stored != streamCrc;
        } else {
            fails = seen == Seen.SINCE_SPLIT_START && StreamAudit.fails(window.file, trailer, stored);
        }
        if (fails) {
            throw new Damage("the bzip2 stream that ends at byte " + (trailer >>> 3) + " fails its checksum");
        }
    }

    private long bits(long at, int count) throws IOException, Damage {
        if (at + count > 8 * window.file.length()) {
            throw new Damage("the bzip2 file is cut off at byte " + window.file.length());
        }
        window = window.covering(at >>> 3, 8);
        return window.bits(at, count);
    }

    private void releaseBlock() {
        if (block != null) {
            block.release();
            block = null;
        }
    }

    @Override
    public void close() {
        lookahead.stop();
        releaseBlock();
    }
}
