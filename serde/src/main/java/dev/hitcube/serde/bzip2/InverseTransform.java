package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/**
 * Undoes the Burrows-Wheeler transform.
 *
 * <p>Each row names a row earlier in the text, so the text is one long chain of cache misses. Here the chain is cut into
 * segments, and 64 lanes each walk one in the same loop, so that their misses overlap. Lanes write their tokens backwards
 * into pages. A piece is the part of a segment that lies in one page; at the end the pieces are spelled out in order.
 */
final class InverseTransform {
    private static final int LANES = 64;

    /** Far from a power of two, or the lanes' pages would compete for the same sets of the cache. */
    private static final int PAGE = 304;

    /** The text's array must have this many bytes after its content. */
    static final int PADDING = (PAGE + 1) * Phrases.MAX_LENGTH;

    private static final int MAX_PAGES = Runs.MAX_ROWS / PAGE + LANES + 2;
    private static final int MAX_PIECES = Segments.MAX + MAX_PAGES;

    private final RowLinks links;
    private final Segments segments = new Segments();
    private final Phrases phrases;
    private final char[] pages = new char[MAX_PAGES * PAGE];
    private final int[] laneRow = new int[LANES];
    private final int[] laneLink = new int[LANES];
    private final int[] lanePiece = new int[LANES];

    // Piece i, for i below the most segments, is the one that segment i begins with.
    private final int[] pieceStart = new int[MAX_PIECES];
    private final int[] pieceEnd = new int[MAX_PIECES];
    private final int[] followingPiece = new int[MAX_PIECES];

    InverseTransform(Runs column) {
        this.links = new RowLinks(column);
        this.phrases = new Phrases(links, segments);
    }

    /** Turns the runs last read into the text, and returns its length. */
    int restore(int origin, byte[] text) throws Damage {
        int firstRow = -origin & Segments.MASK; // so that a segment starts at the origin
        int size = links.define(firstRow);
        if (origin >= size) {
            throw new Damage("starts outside itself");
        }
        segments.reset(firstRow, firstRow + size);
        phrases.define(firstRow + origin);
        segments.close();
        walkSegments();
        spellPieces(Segments.at(firstRow + origin), size, text);
        return size;
    }

    private void walkSegments() {
        int pieces = Segments.MAX;
        int lanes = 0;
        while (lanes < LANES && beginSegment(lanes, (lanes + 1) * PAGE)) {
            lanes++;
        }
        for (int base = 0; lanes > 0; ) {
            fillPages(base, lanes);
            int nextBase = base + lanes * PAGE;
            int busy = 0;
            for (int lane = 0; lane < lanes; lane++) {
                if (laneRow[lane] != RowLinks.SPARE_ROW) {
                    endPiece(lane, base + lane * PAGE, pieces);
                    pieceEnd[pieces] = nextBase + (busy + 1) * PAGE;
                    lanePiece[busy] = pieces++;
                    laneRow[busy++] = laneRow[lane];
                }
            }
            base = nextBase;
            lanes = busy;
        }
    }

    /** Each inner loop does one thing, so that little waits for a lookup, and the compiler can unroll it. */
    private void fillPages(int base, int lanes) {
        for (int first = base + PAGE - 1; first >= base; first--) {
            links.follow(laneRow, laneLink, lanes);
            step(first, lanes);
            for (int lane = nextArrival(0, lanes); lane < lanes; lane = nextArrival(lane + 1, lanes)) {
                changeSegment(lane, first + lane * PAGE);
            }
        }
    }

    private void step(int first, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            int link = laneLink[lane];
            pages[first + lane * PAGE] = (char) link;
            laneRow[lane] += RowLinks.distance(link);
        }
    }

    private int nextArrival(int from, int lanes) {
        int lane = from;
        while (lane < lanes && (laneRow[lane] & Segments.MASK) != 0) {
            lane++;
        }
        return lane;
    }

    /** Ends a lane's segment if another starts at its row. */
    private void changeSegment(int lane, int border) {
        int segment = Segments.at(laneRow[lane]);
        if (segments.exists(segment)) {
            endPiece(lane, border, segment);
            beginSegment(lane, border);
        }
    }

    /** Without a segment left, the lane waits at the spare row for the end of its page. */
    private boolean beginSegment(int lane, int end) {
        int segment = segments.take();
        if (segment == Segments.NONE) {
            laneRow[lane] = RowLinks.SPARE_ROW;
            return false;
        }
        laneRow[lane] = segment << Segments.BITS;
        lanePiece[lane] = segment;
        pieceEnd[segment] = end;
        return true;
    }

    private void endPiece(int lane, int start, int precedingPiece) {
        pieceStart[lanePiece[lane]] = start;
        followingPiece[precedingPiece] = lanePiece[lane];
    }

    /** A periodic text has a chain shorter than itself, which this loop goes round several times. */
    private void spellPieces(int lastPiece, int size, byte[] text) {
        for (int piece = followingPiece[lastPiece], at = 0; at < size; piece = followingPiece[piece]) {
            at = phrases.spell(pages, pieceStart[piece], pieceEnd[piece], text, at);
        }
    }
}
