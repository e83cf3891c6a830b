package dev.hitcube.serde.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hitcube.serde.chunk.Chunk;
import dev.hitcube.serde.chunk.Chunks;
import dev.hitcube.serde.chunk.Words;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Cuts one split's chunks into lines. As in Hadoop, both LF and CR end a line; blank lines are dropped, so CRLF needs
 * no care at any border.
 *
 * <p>A line belongs to the split that holds the line end before it. Damage counts as part of the line that it cuts,
 * which therefore becomes exactly one row, whatever the splits.
 */
final class LineCutter {

    private final Chunks chunks;
    private final long splitEnd;
    private final boolean compressed;
    private final PartialLine partial = new PartialLine();

    private Chunk chunk = new Chunk(new byte[0], 0, 0, false);
    private int at;
    private boolean inForeignLine;
    private boolean finished;
    private @Nullable String damage;

    /** The number of the line being read; it stays 0 where that is not known. */
    private long number;

    private long linePosition;
    private long lastCarriageReturn = -2;
    private long textBeforeChunk;

    LineCutter(Chunks chunks, long splitStart, long splitEnd, boolean compressed) {
        this.chunks = chunks;
        this.splitEnd = splitEnd;
        this.compressed = compressed;
        this.inForeignLine = splitStart > 0;
        this.number = inForeignLine ? 0 : 1;
        this.linePosition = splitStart;
    }

    /** Where the next line starts in the stored file; for compressed files, roughly. */
    long position() {
        return linePosition;
    }

    boolean next(Line line) throws IOException {
        while (!finished) {
            int start = at;
            int end = findLineEnd(start);
            boolean isRow;
            if (end < chunk.length) {
                isRow = !inForeignLine && emit(line, start, end);
                passLineEnd(end);
            } else {
                if (!inForeignLine && damage == null) {
                    partial.add(chunk.bytes, start, end);
                }
                isRow = advance() && !inForeignLine && emit(line, 0, 0);
            }
            if (isRow) {
                return true;
            }
        }
        return false;
    }

    /** Moves to the next chunk, and tells whether the current line ends there without a line end. */
    private boolean advance() throws IOException {
        Chunk next = chunks.next();
        if (next == null || (inForeignLine && next.position >= splitEnd)) {
            finished = true;
            return true;
        }
        textBeforeChunk += chunk.length;
        chunk = next;
        at = 0;
        if (next.damage != null && !inForeignLine && damage == null) {
            damage = next.damage;
            number = 0;
        }
        // A whole file appended to a cut one starts with a whole line.
        return damage != null && next.startsStream && startsRecord(next);
    }

    private static boolean startsRecord(Chunk chunk) {
        int first = Padding.skip(chunk.bytes, 0, chunk.length);
        return first < chunk.length && chunk.bytes[first] == '{';
    }

    private void passLineEnd(int end) {
        long offset = textBeforeChunk + end;
        if (chunk.bytes[end] == '\r') {
            lastCarriageReturn = offset;
        }
        if (number > 0 && offset != lastCarriageReturn + 1) {
            number++;
        }
        at = end + 1;
        linePosition = compressed ? chunk.position : chunk.position + at;
        inForeignLine = false;
        finished = chunk.position >= splitEnd;
    }

    /** Completes the line with a stretch of the current chunk; false if it is blank. */
    private boolean emit(Line line, int start, int end) {
        line.number = number;
        line.position = linePosition;
        line.compressed = compressed;
        line.damage = damage;
        line.tooLong = false;
        if (damage != null) {
            String cut = new String(partial.take(true), UTF_8);
            line.set("[damaged] " + damage + (cut.isEmpty() ? "" : "; the line that it cuts begins " + cut));
            damage = null;
            return true;
        }
        if (partial.isEmpty()) {
            line.set(chunk.bytes, start, end - start);
        } else {
            partial.add(chunk.bytes, start, end);
            line.tooLong = partial.isTooLong();
            line.set(partial.take(false));
        }
        return line.tooLong || Padding.skip(line.getBytes(), 0, line.getLength()) < line.getLength();
    }

    /** Skips eight bytes at a time while none of them is as low as a carriage return. */
    private int findLineEnd(int from) {
        byte[] bytes = chunk.bytes;
        int length = chunk.length;
        for (int i = from; i < length; i++) {
            for (; i < length - 8; i += 8) {
                long low = Words.below(Words.get(bytes, i), '\r' + 1);
                if (low != 0) {
                    i += Words.firstMarked(low);
                    break;
                }
            }
            if (bytes[i] == '\n' || bytes[i] == '\r') {
                return i;
            }
        }
        return length;
    }
}
