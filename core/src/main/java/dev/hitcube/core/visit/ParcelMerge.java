package dev.hitcube.core.visit;

import java.nio.ByteBuffer;
import java.util.PriorityQueue;
import java.util.Queue;

/** Gives the hits of one visitor's {@link Parcel parcels} in order, from the parcels in the order of their first hits. */
public final class ParcelMerge {
    /** Each stands at its next hit. */
    private final Queue<ByteBuffer> open = new PriorityQueue<>(ParcelMerge::compareHits);

    private final Reader reader;

    public interface Reader {
        /** Must read all the columns of this hit, and no more. */
        void accept(long visit, long hit, ByteBuffer columns);
    }

    public ParcelMerge(Reader reader) {
        this.reader = reader;
    }

    /** Keeps the array. */
    public void add(byte[] parcel) {
        ByteBuffer next = ByteBuffer.wrap(parcel);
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
        ByteBuffer parcel = open.remove();
        reader.accept(parcel.getLong(), parcel.getLong(), parcel);
        if (parcel.hasRemaining()) {
            open.add(parcel);
        }
    }

    private static int compareHits(ByteBuffer one, ByteBuffer other) {
        int order = Long.compare(one.getLong(one.position()), other.getLong(other.position()));
        return order != 0
                ? order
                : Long.compare(one.getLong(one.position() + Long.BYTES), other.getLong(other.position() + Long.BYTES));
    }
}
