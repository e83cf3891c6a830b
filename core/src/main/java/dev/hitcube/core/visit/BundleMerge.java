package dev.hitcube.core.visit;

import java.nio.ByteBuffer;
import java.util.PriorityQueue;
import java.util.Queue;

/** Gives the hits of one visitor's {@link Bundle bundles} in order, from the bundles in the order of their first hits. */
public final class BundleMerge {
    /** Each stands at its next hit. */
    private final Queue<ByteBuffer> open = new PriorityQueue<>(BundleMerge::compareHits);

    private final Reader reader;

    public interface Reader {
        /** Must read all the columns of this hit, and no more. */
        void accept(long visit, long hit, ByteBuffer columns);
    }

    public BundleMerge(Reader reader) {
        this.reader = reader;
    }

    /** Keeps the array. */
    public void add(byte[] bundle) {
        ByteBuffer next = ByteBuffer.wrap(bundle);
        while (!open.isEmpty() && compareHits(open.element(), next) <= 0) {
            readHit();
        }
        open.add(next);
    }

    /** Ends the visitor. */
    public void finish() {
        while (!open.isEmpty()) {
            readHit();
        }
    }

    private void readHit() {
        ByteBuffer bundle = open.remove();
        reader.accept(bundle.getLong(), bundle.getLong(), bundle);
        if (bundle.hasRemaining()) {
            open.add(bundle);
        }
    }

    private static int compareHits(ByteBuffer one, ByteBuffer other) {
        int order = Long.compare(one.getLong(one.position()), other.getLong(other.position()));
        return order != 0
                ? order
                : Long.compare(one.getLong(one.position() + Long.BYTES), other.getLong(other.position() + Long.BYTES));
    }
}
