package dev.hitcube.serde.bzip2;

import dev.hitcube.serde.chunk.Damage;
import dev.hitcube.serde.chunk.Helpers;
import dev.hitcube.serde.chunk.StoredFile;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.FutureTask;

/**
 * Finds block markers ahead of the reader and has their blocks decoded, a few at a time. A marker's bits can also occur
 * by chance inside a block; the reader never asks for that position, and the attempt is dropped.
 */
final class Lookahead {
    /** One reader cannot parse what more threads than this decode. */
    private static final int MAX_THREADS = 8;

    private static final long HEAP_PER_THREAD = 48L << 20;

    private final Deque<Attempt> attempts = new ArrayDeque<>();
    private final Helpers helpers;
    private final int depth;
    private final long splitEndBit;
    private Window window;
    private long searched;

    Lookahead(StoredFile file, long splitEndBit, int threads) {
        long affordable = Runtime.getRuntime().maxMemory() / HEAP_PER_THREAD;
        int used = (int) Math.min(Math.min(threads, MAX_THREADS), affordable);
        this.helpers = new Helpers(used);
        this.depth = used < 2 ? 1 : 2 * used + 1;
        this.splitEndBit = splitEndBit;
        this.window = new Window(file);
    }

    /** The first bytes of the file, read along with what the search will need. */
    Window beginning() throws IOException {
        cover(0, Window.MAX_BLOCK_BYTES);
        return window.excerpt(0);
    }

    /** The first marker from {@code from} and before {@code to}, or -1. {@link #take} then gives its block. */
    long find(long from, long to) throws IOException {
        while (!attempts.isEmpty() && attempts.getFirst().marker < from) {
            attempts.removeFirst().task.cancel(false);
        }
        searched = Math.max(searched, from);
        boolean more = !attempts.isEmpty() || attemptNext(to);
        while (more && attempts.size() < depth) {
            more = attemptNext(splitEndBit);
        }
        return attempts.isEmpty() || attempts.getFirst().marker >= to ? -1 : attempts.getFirst().marker;
    }

    Block take() throws IOException, Damage {
        Attempt wanted = attempts.removeFirst();
        wanted.task.run();
        for (Attempt later : attempts) {
            if (!wanted.task.isDone()) {
                later.task.run(); // rather than wait for the helper; does nothing if this one is taken too
            }
        }
        Block block = Helpers.finish(wanted.task);
        wanted.window.release(); // A dropped attempt never does this, since a helper may still be reading.
        return block;
    }

    private boolean attemptNext(long to) throws IOException {
        long limit = Math.min(to, 8 * window.file.length());
        while (searched < limit) {
            cover(Math.max(0, (searched >>> 3) - 4), 64);
            long safe = window.end() == window.file.length() ? limit : Math.min(limit, 8 * (window.end() - 8));
            long marker = Markers.findBlock(window, searched, safe);
            searched = marker < 0 ? safe : marker + 1;
            if (marker >= 0) {
                cover(Math.max(0, (marker >>> 3) - 4), Window.MAX_BLOCK_BYTES);
                Attempt attempt = new Attempt(window.hold(), marker);
                attempts.add(attempt);
                helpers.offer(attempt.task);
                return true;
            }
        }
        return false;
    }

    private void cover(long from, int count) throws IOException {
        moveTo(window.covering(from, count));
    }

    private void moveTo(Window next) {
        if (next != window) {
            window.release();
            window = next;
        }
    }

    void stop() {
        helpers.stop();
        attempts.clear();
        moveTo(new Window(window.file));
    }

    private static final class Attempt {
        final Window window;
        final long marker;
        final FutureTask<Block> task;

        Attempt(Window window, long marker) {
            this.window = window;
            this.marker = marker;
            this.task = new FutureTask<>(() -> BlockDecoder.decode(window, marker));
        }
    }
}
