package dev.hitcube.runner.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The part of a report that fits on the page: the largest entries of each breakdown in each period. When there are too
 * many rows, first each breakdown keeps fewer entries, and then the oldest periods go. As the limit only ever falls,
 * what is left is the true top, in whatever order the entries came.
 */
final class Excerpt {
    static final int MOST_ROWS = 10_000;
    static final int ENOUGH_ENTRIES = 20;

    /** Rows that are kept or dropped together. Of two with one weight, the one earlier in the export stays. */
    record Entry(double weight, long position, List<List<@Nullable Object>> rows) {}

    private static final Comparator<Entry> LEAST_FIRST = Comparator.comparingDouble(Entry::weight)
            .thenComparing(Comparator.comparingLong(Entry::position).reversed());

    /** The periods of one grain; each has the entries of its breakdowns. */
    private static final class Timeline {
        final NavigableMap<String, Map<String, PriorityQueue<Entry>>> periods = new TreeMap<>();
        String droppedUpTo = "";
    }

    private final Map<String, Timeline> grains = new TreeMap<>();
    private int entryLimit = MOST_ROWS;
    private int rowCount;
    private boolean droppedEntries;

    void add(String grain, String period, String breakdown, Entry entry) {
        Timeline timeline = grains.computeIfAbsent(grain, _ -> new Timeline());
        if (period.compareTo(timeline.droppedUpTo) <= 0) {
            return;
        }
        PriorityQueue<Entry> entries = timeline.periods
                .computeIfAbsent(period, _ -> new HashMap<>())
                .computeIfAbsent(breakdown, _ -> new PriorityQueue<>(LEAST_FIRST));
        entries.add(entry);
        rowCount += entry.rows().size();
        trim(entries);
        makeRoom();
    }

    /** The rows that were kept, in the order of the export. */
    List<List<@Nullable Object>> rows() {
        return breakdowns().stream()
                .flatMap(PriorityQueue::stream)
                .sorted(Comparator.comparingLong(Entry::position))
                .flatMap(entry -> entry.rows().stream())
                .toList();
    }

    int entryLimit() {
        return entryLimit;
    }

    boolean droppedEntries() {
        return droppedEntries;
    }

    boolean droppedPeriods() {
        return grains.values().stream().anyMatch(timeline -> !timeline.droppedUpTo.isEmpty());
    }

    private void makeRoom() {
        while (rowCount > MOST_ROWS) {
            Timeline longest = grains.values().stream()
                    .max(Comparator.comparingInt(timeline -> timeline.periods.size()))
                    .orElseThrow();
            if (entryLimit > ENOUGH_ENTRIES) {
                lowerLimitTo(Math.max(entryLimit / 2, ENOUGH_ENTRIES));
            } else if (longest.periods.size() > 1) {
                dropOldestPeriod(longest);
            } else if (entryLimit > 1) {
                lowerLimitTo(entryLimit / 2);
            } else {
                return;
            }
        }
    }

    private void lowerLimitTo(int limit) {
        entryLimit = limit;
        breakdowns().forEach(this::trim);
    }

    private void trim(PriorityQueue<Entry> entries) {
        while (entries.size() > entryLimit) {
            rowCount -= entries.remove().rows().size();
            droppedEntries = true;
        }
    }

    private void dropOldestPeriod(Timeline timeline) {
        Map.Entry<String, Map<String, PriorityQueue<Entry>>> oldest = timeline.periods.pollFirstEntry();
        timeline.droppedUpTo = oldest.getKey();
        rowCount -= oldest.getValue().values().stream()
                .flatMap(PriorityQueue::stream)
                .mapToInt(entry -> entry.rows().size())
                .sum();
    }

    private List<PriorityQueue<Entry>> breakdowns() {
        List<PriorityQueue<Entry>> all = new ArrayList<>();
        grains.values().forEach(timeline -> timeline.periods.values().forEach(period -> all.addAll(period.values())));
        return all;
    }
}
