package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import java.util.Arrays;

/**
 * Leads from each sorted rotation of a block, a row, to one that starts earlier in the text. A link holds the distance to
 * that row, and a token for the text in between: one byte, or one of the {@link Phrases}.
 *
 * <p>The usual table, with an entry a row, is too large for a core's cache. But all the rows of a run of equal bytes
 * move by the same distance, and logs have few runs. So there is an entry a run, found by counting in a bitmap.
 *
 * <p>Masks with an array's length are there to spare checks of its bounds.
 */
final class RowLinks {
    static final int TOKEN_BITS = 12;

    /** Rows count modulo this. */
    static final int ROWS = 1 << (Integer.SIZE - TOKEN_BITS);

    /** Runs are worked through in many short calls, so that the JVM compiles the loops early, and only once. */
    private static final int BATCH = 1024;

    /** The digits of the shortest of the {@link LongRuns}. Those of shorter runs are smaller, and no others. */
    private static final int LONG_DIGITS = LongRuns.MIN_LENGTH - 1;

    /** By the digits of a short run: a link over its length. */
    private static final int[] SHORT_SPANS = new int[LongRuns.MIN_LENGTH];

    static {
        Arrays.setAll(SHORT_SPANS, digits -> link(RunCodes.length(digits), 0));
    }

    final LongRuns longRuns = new LongRuns();

    /** By value: the first row that starts with it. One more entry holds the end of the rows. */
    final int[] firstRowOf = new int[257];

    private final Runs runs;
    private final int[] links;

    /** For each cell of 32 rows: a bit in the upper half for each that ends a run, and below, the first run to end later. */
    private final long[] cells = new long[ROWS / 32];

    /** By value: a link over its rows so far, with itself as the token. */
    private final int[] counted = new int[256];

    private final int[] linkToFirstRow = new int[256];
    private int lastRow;
    private int usedLinks;

    /** The links take the place of the runs. */
    RowLinks(Runs runs) {
        this.runs = runs;
        this.links = runs.runs;
    }

    static int link(int distance, int token) {
        return distance << TOKEN_BITS | token;
    }

    static int distance(int link) {
        return link >>> TOKEN_BITS;
    }

    int indexOf(int row) {
        long cell = cells[(row >>> 5) & (cells.length - 1)];
        return (int) cell - Long.bitCount(cell >>> (row | 32));
    }

    int at(int index) {
        return links[index & (links.length - 1)];
    }

    /** Numbers the rows from {@code firstRow}, at least 2, links each to the one a byte earlier, and returns their number. */
    int define(int firstRow) throws Damage {
        usedLinks = runs.count;
        rankRuns(firstRow);
        firstRowOf[0] = firstRow;
        for (int value = 0; value < 256; value++) {
            firstRowOf[value + 1] = firstRowOf[value] + distance(counted[value]);
            linkToFirstRow[value] = link(firstRowOf[value] - 1, 0); // rank() measures from the row before a run
        }
        for (int run = 0; run < usedLinks; run += BATCH) {
            complete(run, Math.min(usedLinks, run + BATCH));
        }
        index();
        longRuns.close(links);
        return lastRow + 1 - firstRow;
    }

    /** A batch of short runs is too short to take the rows past {@link #ROWS} between two checks. */
    private void rankRuns(int firstRow) throws Damage {
        Arrays.setAll(counted, value -> link(0, value));
        Arrays.fill(cells, 0);
        longRuns.clear();
        lastRow = firstRow - 2; // the first run starts a row early, and that row must not count
        counted[links[0] & 0xff] -= link(1, 0);
        for (int run = 0; run < runs.count; ) {
            int end = Math.min(runs.count, run + BATCH);
            run = rankShortRuns(run, end);
            int longLength = run < end ? RunCodes.length(links[run] >>> 8) : 0;
            if (lastRow + longLength - firstRow >= Runs.MAX_ROWS) {
                throw Runs.tooLong();
            }
            if (run < end) {
                lastRow = distance(rank(run, link(lastRow, 0), link(longLength, 0)));
                longRuns.add(run++, lastRow + 1, longLength);
            }
        }
    }

    /** Stops at a long run, and returns it. */
    private int rankShortRuns(int from, int to) {
        int passed = link(lastRow, 0);
        int run = from;
        for (; run < to && links[run] >>> 8 < LONG_DIGITS; run++) {
            passed = rank(run, passed, SHORT_SPANS[links[run] >>> 8 & (SHORT_SPANS.length - 1)]);
        }
        lastRow = distance(passed);
        return run;
    }

    /**
     * Links a run to its place among the rows of its value, and marks its last row. The row before it, its length and the
     * last row, which is returned, are all in the form of links.
     */
    private int rank(int run, int rowBefore, int span) {
        int value = links[run] & (counted.length - 1);
        int earlier = counted[value];
        links[run] = earlier - rowBefore;
        counted[value] = earlier + span;
        int last = rowBefore + span;
        cells[(last >>> (TOKEN_BITS + 5)) & (cells.length - 1)] |= 1L << (distance(last) | 32);
        return last;
    }

    /** Adds where the rows of each value start, which is known only once all runs are counted. */
    private void complete(int from, int to) {
        for (int run = from; run < to; run++) {
            links[run] += linkToFirstRow[links[run] & (linkToFirstRow.length - 1)];
        }
    }

    private void index() {
        long ended = 0;
        for (int cell = 0; cell <= lastRow >> 5; cell++) {
            ended += Long.bitCount(cells[cell]);
            cells[cell] |= ended;
        }
    }

    /** Gives these rows another link, if there is room. The links of each cell concerned move to the end of the table. */
    void redirect(int from, int to, int link) {
        if (usedLinks + 1 + 2 * 32 > links.length) {
            return;
        }
        links[usedLinks++] = link;
        long wholeCell = 1L << 63 | usedLinks;
        for (int first = from & ~31; first < to; first += 32) {
            int inside = -1 << Math.max(0, from - first) & -1 >>> Math.max(0, first + 32 - to);
            cells[first >>> 5] = inside == -1 ? wholeCell : redirectPart(first, inside, link);
        }
    }

    /** Returns the new cell for the 32 rows from {@code first}, of which those with a bit {@code inside} get the link. */
    private long redirectPart(int first, int inside, int link) {
        int ends = (int) (cells[first >>> 5] >>> 32) | (inside ^ inside >>> 1) | 1 << 31;
        for (int rest = ends; rest != 0; rest &= rest - 1) {
            int end = Integer.numberOfTrailingZeros(rest);
            links[usedLinks++] = (inside >>> end & 1) == 1 ? link : at(indexOf(first + end));
        }
        return (long) ends << 32 | usedLinks;
    }
}
