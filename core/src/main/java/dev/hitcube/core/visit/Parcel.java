package dev.hitcube.core.visit;

import dev.hitcube.core.spill.Bytes;

/**
 * Hits of one visitor, in order, as one record. Each is its visit's id, its number in the visit, and then its columns.
 *
 * <p>Prepared days are stored in this order, but a join or a rewrite may change it, and then parcels overlap. A parcel
 * therefore reaches only a short way, which limits what {@link ParcelMerge} must hold.
 */
public final class Parcel {
    static final int MAX_HITS_SPANNED = 256;
    static final int MAX_VISITS_SPANNED = 64;

    private static final int FULL_BYTES = 1 << 15;

    private final Bytes bytes = new Bytes();
    private long lastVisit;
    private long lastHit;

    /** Whether this hit may follow the last one that was added. */
    public boolean canTake(long visit, long hit) {
        boolean follows = visit == lastVisit
                ? hit >= lastHit
                : visit > lastVisit
                        && visit / MAX_VISITS_SPANNED == lastVisit / MAX_VISITS_SPANNED
                        && hit < MAX_HITS_SPANNED;
        return follows && hit / MAX_HITS_SPANNED == lastHit / MAX_HITS_SPANNED && bytes.size() < FULL_BYTES;
    }

    /** Begins a hit, and returns where its columns go. */
    public Bytes add(long visit, long hit) {
        lastVisit = visit;
        lastHit = hit;
        bytes.addLong(visit);
        bytes.addLong(hit);
        return bytes;
    }

    public Bytes bytes() {
        return bytes;
    }
}
