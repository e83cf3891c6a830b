package dev.hitcube.serde.bzip2;

import java.util.Arrays;

/** The runs that are long enough for {@link Phrases} to pass through, in the order of their rows. */
final class LongRuns {
    private static final int CELL_BITS = 6;

    /** As long as a cell of rows, so that at most one ends in each. */
    static final int MIN_LENGTH = 1 << CELL_BITS;

    static final int CELLS = RowLinks.ROWS >>> CELL_BITS;

    // By run: its first row, the row after its last, and its link. One more run, beyond all rows, closes the list.
    final int[] start = new int[CELLS];
    final int[] end = new int[CELLS];
    final int[] link = new int[CELLS];

    int count;

    /** By cell: the first run that does not end before it. */
    private final int[] firstOfCell = new int[CELLS];

    void clear() {
        count = 0;
    }

    /** Until {@link #close}, a run's index in the table of links stands for its link. */
    void add(int index, int endRow, int length) {
        start[count] = endRow - length;
        end[count] = endRow;
        link[count++] = index;
    }

    void close(int[] links) {
        Arrays.fill(firstOfCell, 0);
        for (int run = 0; run < count; run++) {
            link[run] = links[link[run]];
            firstOfCell[((end[run] - 1) >>> CELL_BITS) + 1] = 1;
        }
        for (int cell = 0, ended = 0; cell < CELLS; cell++) {
            ended += firstOfCell[cell];
            firstOfCell[cell] = ended;
        }
        start[count] = RowLinks.ROWS;
        end[count] = RowLinks.ROWS;
    }

    /** The run that holds this row, or else the next one. */
    int from(int row) {
        int run = firstOfCell[row >>> CELL_BITS];
        return run + ((end[run] - 1 - row) >>> 31);
    }

    int value(int run) {
        return link[run] & 0xff;
    }

    /** The row that starts a byte before this one of the run. */
    int target(int run, int row) {
        return (row + RowLinks.distance(link[run])) & (RowLinks.ROWS - 1);
    }
}
