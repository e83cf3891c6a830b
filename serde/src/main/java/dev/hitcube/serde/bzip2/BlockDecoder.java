package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import dev.hitcube.serde.chunk.Pool;
import org.apache.hadoop.io.compress.bzip2.BZip2Constants;

/** Takes one block through every step. An instance is 8 MB of working memory, used by one thread at a time. */
final class BlockDecoder {
    private static final Pool<BlockDecoder> DECODERS = new Pool<>(BlockDecoder::new);

    private final BlockHeader header = new BlockHeader();
    private final Runs column = new Runs();
    private final InverseTransform transform = new InverseTransform(column);
    private final byte[] packed = new byte[Runs.MAX_ROWS + Math.max(InverseTransform.PADDING, ByteRuns.PADDING)];
    private final BlockChecksum checksum = new BlockChecksum();

    /** Decodes the block whose marker is at this bit. The window must reach from four bytes before it to its end. */
    static Block decode(Window window, long marker) throws Damage {
        BlockDecoder decoder = DECODERS.take();
        try {
            return decoder.read(window, marker);
        } catch (Damage how) {
            throw new Damage("the bzip2 block at byte " + (marker >>> 3) + " " + how.getMessage());
        } finally {
            DECODERS.give(decoder);
        }
    }

    private Block read(Window window, long marker) throws Damage {
        header.read(window, marker);
        column.read(window, header);
        int size = transform.restore(header.originRow, packed);
        if (header.randomised) {
            derandomise(size);
        }
        byte[] text = Block.TEXTS.take();
        ByteRuns runs = new ByteRuns(packed, size);
        int length = runs.expand(text);
        checksum.update(text, length);
        boolean fits = !runs.hasMore();
        while (runs.hasMore()) {
            checksum.update(text, runs.expand(text));
        }
        if (checksum.finish() != header.crc) {
            Block.TEXTS.give(text);
            throw new Damage("fails its checksum");
        }
        ByteRuns rest = fits ? runs : new ByteRuns(packed.clone(), size);
        return new Block(window, marker, column.endBit, header.crc, text, fits ? length : 0, rest);
    }

    /** bzip2 gave up scrambling repetitive blocks in 1999, but Hadoop's encoder still does it. */
    private void derandomise(int size) {
        int[] gaps = BZip2Constants.rNums;
        for (int at = gaps[0] - 2, i = 1; at < size; at += gaps[i++ % gaps.length]) {
            packed[at] ^= 1;
        }
    }
}
