package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Words;

/**
 * Shortcuts through the text that a block repeats, which in logs is most of it.
 *
 * <p>Rows that follow the same text stay side by side, from one long run to the next. Such a range of rows is traced once,
 * as a whole, and its rows get one link that takes them back by up to seven bytes: a phrase. A token below 256 stands for
 * that byte, and any other for a phrase. Rows without a phrase keep their links, so any of this may be left undone.
 */
final class Phrases {
    static final int MAX_LENGTH = Long.BYTES - 1;

    private static final int LENGTH_SHIFT = Byte.SIZE * MAX_LENGTH;
    private static final int TOKENS = 1 << RowLinks.TOKEN_BITS;

    /** Fewer rows are walked in less time than they are traced. */
    private static final int MIN_ROWS = 8;

    /** By token: its text, from the lowest byte up, and its length in the highest. */
    private final long[] words = new long[TOKENS];

    /** The ranges of rows from which phrases are still to start, as pairs of first row and end. */
    private final int[] ranges = new int[2 * (LongRuns.CELLS + 256 + TOKENS)];

    private final RowLinks links;
    private final LongRuns runs;
    private final Segments segments;
    private int waiting;
    private int nextToken;
    private int originRow;

    Phrases(RowLinks links, Segments segments) {
        this.links = links;
        this.runs = links.longRuns;
        this.segments = segments;
        for (int value = 0; value < 256; value++) {
            words[value] = 1L << LENGTH_SHIFT | value;
        }
    }

    /** No phrase skips the origin. */
    void define(int originRow) {
        this.originRow = originRow;
        nextToken = 256;
        findRowsAfterShortRuns();
        while (waiting > 0 && nextToken < TOKENS) {
            waiting -= 2;
            trace(ranges[waiting], ranges[waiting + 1], 0, 0, 0);
        }
    }

    /** Writes the text of these tokens and returns its end. Up to seven bytes beyond that are overwritten. */
    int spell(char[] tokens, int from, int to, byte[] text, int start) {
        long[] words = this.words;
        long at = start;
        for (int i = from; i < to; i++) {
            long word = words[tokens[i] & (words.length - 1)];
            Words.set(text, (int) at, word);
            at += word >>> LENGTH_SHIFT;
        }
        return (int) at;
    }

    /** They are the gaps that the targets of long runs leave. The runs of one value have their targets in order. */
    private void findRowsAfterShortRuns() {
        waiting = 0;
        int[] gapOf = links.firstRowOf.clone();
        for (int run = 0; run < runs.count; run++) {
            startFrom(gapOf[runs.value(run)], runs.target(run, runs.start[run]));
            gapOf[runs.value(run)] = runs.target(run, runs.end[run]);
        }
        for (int value = 0; value < 256; value++) {
            startFrom(gapOf[value], links.firstRowOf[value + 1]);
        }
    }

    private void startFrom(int from, int to) {
        if (to - from >= MIN_ROWS) {
            ranges[waiting++] = from;
            ranges[waiting++] = to;
        }
    }

    /** The rows of this range lie {@code distance} from those where the phrase started, and {@code text} before them. */
    private void trace(int from, int to, int distance, long text, int length) {
        if (length == MAX_LENGTH || (length > 0 && from <= originRow && originRow < to)) {
            if (nextToken < TOKENS) {
                end(from, to, distance, text, length);
                startFrom(from, to);
            }
            return;
        }
        int rest = from;
        for (int run = runs.from(from); runs.start[run] < to; run++) {
            int first = Math.max(from, runs.start[run]);
            int rows = Math.min(to, runs.end[run]) - first;
            if (rows >= MIN_ROWS) {
                end(rest, first, distance, text, length);
                rest = first + rows;
                if (length > 0) {
                    segments.skip(first, rest);
                }
                int target = runs.target(run, first);
                trace(target, target + rows, distance + target - first, text << 8 | runs.value(run), length + 1);
            }
        }
        end(rest, to, distance, text, length);
    }

    private void end(int from, int to, int distance, long text, int length) {
        if (from < to && length > 1 && nextToken < TOKENS) {
            words[nextToken] = (long) length << LENGTH_SHIFT | text;
            links.redirect(from - distance, to - distance, RowLinks.link(distance, nextToken++));
        }
    }
}
