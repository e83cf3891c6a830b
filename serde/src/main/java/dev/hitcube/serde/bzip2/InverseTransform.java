package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;

/**
 * Undoes the Burrows-Wheeler transform.
 *
 * <p>Each row names a row earlier in the text, so the text is one long chain of cache misses. Here the chain is cut into
 * segments, and many lanes each walk one in the same loop, so that their misses overlap. Lanes write their tokens backwards
 * into pages. A piece is the part of a segment that lies in one page; at the end the pieces are spelled out in order.
 */
final class InverseTransform {
    private static final int LANES = 128;

    /** Far from a power of two, or the lanes' pages would compete for the same sets of the cache. */
    private static final int PAGE = 624;

    /** The text's array must have this many bytes after its content. */
    static final int PADDING = (PAGE + 1) * Phrases.MAX_LENGTH;

    private static final int MAX_PAGES = Runs.MAX_ROWS / PAGE + LANES + 2;
    private static final int MAX_PIECES = Segments.MAX + MAX_PAGES + LANES;

    private final RowLinks links;
    private final Segments segments = new Segments();
    private final Phrases phrases;
    private final char[] pages = new char[MAX_PAGES * PAGE];
    private final int[] laneRow = new int[LANES];
    private final int[] laneLinkIndex = new int[LANES];
    private final int[] lanePiece = new int[LANES];

    // Piece i, for i below the most segments, is the one that segment i begins with.
    private final int[] pieceStart = new int[MAX_PIECES];
    private final int[] pieceEnd = new int[MAX_PIECES];
    private final int[] followingPiece = new int[MAX_PIECES];

    private int lanes;
    private int pieces;

    InverseTransform(Runs column) {
        this.links = new RowLinks(column);
        this.phrases = new Phrases(links, segments);
    }

    /** Turns the runs last read into the text, and returns its length. */
    int restore(int origin, byte[] text) throws Damage {
        int firstRow = 2 * (Segments.MASK + 1) - (origin & Segments.MASK); // so that a segment starts at the origin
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
        pieces = Segments.MAX;
        lanes = 0;
        while (lanes < LANES && beginSegment(lanes, (lanes + 1) * PAGE)) {
            lanes++;
        }
        for (int base = 0; lanes > 0; ) {
            int nextBase = base + lanes * PAGE;
            fillPages(base);
            for (int lane = 0; lane < lanes; lane++) {
                move(lane, base + lane * PAGE, lane, nextBase + (lane + 1) * PAGE);
            }
            base = nextBase;
        }
    }

    /** A link is found in one loop and read in another, so that little waits for a lookup. */
    private void fillPages(int base) {
        for (int first = base + PAGE - 1; first >= base && lanes > 0; first--) {
            step(first);
            int lane = findLinks(0);
            while (lane < lanes) {
                lane = findLinks(arrive(lane, first));
            }
        }
    }

    private void step(int first) {
        for (int lane = 0; lane < lanes; lane++) {
            int link = links.at(laneLinkIndex[lane]);
            pages[first + lane * PAGE] = (char) link;
            laneRow[lane] += RowLinks.distance(link);
        }
    }

    /** Stops at a lane whose row may start a segment, and returns it. */
    private int findLinks(int from) {
        int lane = from;
        while (lane < lanes && (laneRow[lane] & Segments.MASK) != 0) {
            findLink(lane++);
        }
        return lane;
    }

    private void findLink(int lane) {
        laneLinkIndex[lane] = links.indexOf(laneRow[lane]);
    }

    /**
     * Ends a lane's segment if another starts at its row. Once no segment is left to begin, the last lane moves into its
     * place. Returns the next lane whose link is to be found.
     */
    private int arrive(int lane, int first) {
        int segment = Segments.at(laneRow[lane]);
        if (!segments.exists(segment)) {
            findLink(lane);
            return lane + 1;
        }
        int border = first + lane * PAGE;
        endPiece(lane, border, segment);
        if (beginSegment(lane, border)) {
            return lane + 1;
        }
        lanes--;
        if (lane < lanes) {
            move(lanes, first + lanes * PAGE, lane, border);
        }
        return lane;
    }

    private boolean beginSegment(int lane, int end) {
        int segment = segments.take();
        if (segment == Segments.NONE) {
            return false;
        }
        laneRow[lane] = segment << Segments.BITS;
        findLink(lane);
        beginPiece(lane, segment, end);
        return true;
    }

    /** Goes on with a segment in another page. */
    private void move(int fromLane, int start, int toLane, int end) {
        endPiece(fromLane, start, pieces);
        beginPiece(toLane, pieces++, end);
        laneRow[toLane] = laneRow[fromLane];
    }

    private void beginPiece(int lane, int piece, int end) {
        lanePiece[lane] = piece;
        pieceEnd[piece] = end;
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
