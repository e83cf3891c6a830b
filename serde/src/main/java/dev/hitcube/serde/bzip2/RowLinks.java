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

    /** Lies outside any block, and leads to itself. */
    static final int SPARE_ROW = ROWS - 1;

    private static final int SPARE_RUN = Runs.CAPACITY - 1;

    final LongRuns longRuns = new LongRuns();

    /** By value: the first row that starts with it. One more entry holds the end of the rows. */
    final int[] firstRowOf = new int[257];

    private final Runs runs;
    private final int[] links;

    /** For each cell of 32 rows: a bit in the upper half for each that ends a run, and below, the first run to end later. */
    private final long[] cells = new long[ROWS / 32];

    private final int[] counts = new int[256];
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

    /** Finds the links of the first {@code count} rows. */
    void follow(int[] rows, int[] found, int count) {
        for (int i = 0; i < count; i++) {
            found[i] = linkOf(rows[i]);
        }
    }

    private int linkOf(int row) {
        long cell = cells[(row >>> 5) & (cells.length - 1)];
        return links[((int) cell - Long.bitCount(cell >>> (row | 32))) & (links.length - 1)];
    }

    /** Numbers the rows from {@code firstRow}, links each to the one a byte earlier, and returns how many there are. */
    int define(int firstRow) throws Damage {
        Arrays.fill(counts, 0);
        Arrays.fill(cells, 0);
        longRuns.clear();
        lastRow = firstRow - 1;
        usedLinks = runs.last + 1;
        for (int run = runs.first; run < usedLinks; ) {
            run = rank(run, Math.min(usedLinks, run + Runs.BATCH));
            if (lastRow - firstRow >= Runs.MAX_ROWS) {
                throw Runs.tooLong();
            }
        }
        firstRowOf[0] = firstRow;
        for (int value = 0; value < 256; value++) {
            firstRowOf[value + 1] = firstRowOf[value] + counts[value];
            linkToFirstRow[value] = link(firstRowOf[value] - 1, 0); // rank() measures from the row before a run
        }
        for (int run = runs.first; run < usedLinks; run += Runs.BATCH) {
            complete(run, Math.min(usedLinks, run + Runs.BATCH));
        }
        index();
        longRuns.close(links);
        return lastRow + 1 - firstRow;
    }

    /** Links each run to its place among the rows of its value. Stops after a long one, and returns the next. */
    private int rank(int from, int to) {
        int[] links = this.links;
        int[] counts = this.counts;
        long[] cells = this.cells;
        int row = lastRow;
        for (int run = from; run < to; run++) {
            int value = links[run] & (counts.length - 1);
            int length = links[run] >>> 8;
            int count = counts[value];
            links[run] = link(count - row, value);
            counts[value] = count + length;
            row += length;
            cells[(row >>> 5) & (cells.length - 1)] |= 1L << (row | 32);
            if (length >= LongRuns.MIN_LENGTH) {
                lastRow = row;
                longRuns.add(run, row + 1, length);
                return run + 1;
            }
        }
        lastRow = row;
        return to;
    }

    /** Adds where the rows of each value start, which is known only once all runs are counted. */
    private void complete(int from, int to) {
        for (int run = from; run < to; run++) {
            links[run] += linkToFirstRow[links[run] & (linkToFirstRow.length - 1)];
        }
    }

    private void index() throws Damage {
        long ended = runs.first;
        for (int cell = 0; cell <= lastRow >> 5; cell++) {
            ended += Long.bitCount(cells[cell]);
            cells[cell] |= ended;
        }
        if (ended != usedLinks) {
            throw Runs.tooLong(); // a run's digits overflowed, and left it empty
        }
        cells[SPARE_ROW >>> 5] = SPARE_RUN;
    }

    /** Gives these rows another link, if there is room. The links of each cell concerned move to the end of the table. */
    void redirect(int from, int to, int link) {
        if (usedLinks + (to - from) + 2 * 32 > SPARE_RUN) {
            return;
        }
        for (int first = from & ~31; first < to; first += 32) {
            int inside = -1 << Math.max(0, from - first) & -1 >>> Math.max(0, first + 32 - to);
            int ends = (int) (cells[first >>> 5] >>> 32) | (inside ^ inside >>> 1) | 1 << 31;
            for (int rest = ends; rest != 0; rest &= rest - 1) {
                int end = Integer.numberOfTrailingZeros(rest);
                links[usedLinks++] = (inside >>> end & 1) == 1 ? link : linkOf(first + end);
            }
            cells[first >>> 5] = (long) ends << 32 | usedLinks;
        }
    }
}
