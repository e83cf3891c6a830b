package dev.hitcube.reportgen.plan;

import static java.util.stream.Collectors.joining;

import dev.hitcube.core.calendar.Span;
import dev.hitcube.reportgen.hiveql.Lines;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A set of local days. Only those that a usable time can fall on are ever in it. */
public final class Days {
    static final LocalDate FIRST = LocalDate.of(1969, 12, 31);
    static final LocalDate LAST = LocalDate.of(3000, 1, 1);

    public static final Days NONE = new Days(new BitSet());
    public static final Days ALL = between(FIRST, LAST);

    private final BitSet days;

    /** Days that follow each other; both ends are among them. */
    public record Range(LocalDate first, LocalDate last) {
        @Override
        public String toString() {
            return first.equals(last) ? first.toString() : first + " to " + last;
        }
    }

    private Days(BitSet days) {
        this.days = days;
    }

    public static Days between(LocalDate first, LocalDate last) {
        BitSet days = new BitSet();
        int from = Math.max(0, index(first));
        days.set(from, Math.max(from, Math.min(index(last), index(LAST)) + 1));
        return new Days(days);
    }

    public static Days of(Span span) {
        return between(span.first(), span.last());
    }

    public static Days of(Stream<LocalDate> some) {
        BitSet days = new BitSet();
        some.forEach(day -> days.set(index(day)));
        return new Days(days);
    }

    public static Days union(Stream<Days> sets) {
        BitSet days = new BitSet();
        sets.forEach(set -> days.or(set.days));
        return new Days(days);
    }

    public Days plus(Days other) {
        return combine(other, BitSet::or);
    }

    public Days minus(Days other) {
        return combine(other, BitSet::andNot);
    }

    public Days within(Days other) {
        return combine(other, BitSet::and);
    }

    /** These days, and so many before each. */
    public Days andBefore(int count) {
        return union(ranges().stream().map(range -> between(range.first().minusDays(count), range.last())));
    }

    public Days filter(Predicate<LocalDate> wanted) {
        return of(stream().filter(wanted));
    }

    public boolean contains(LocalDate day) {
        return index(day) >= 0 && days.get(index(day));
    }

    public boolean isEmpty() {
        return days.isEmpty();
    }

    public int size() {
        return days.cardinality();
    }

    public Stream<LocalDate> stream() {
        return days.stream().mapToObj(FIRST::plusDays);
    }

    /** From the first of these days to the last, if there are any. */
    public Optional<Range> extent() {
        return stream().findFirst().map(first -> new Range(first, FIRST.plusDays(days.length() - 1L)));
    }

    public List<Range> ranges() {
        List<Range> ranges = new ArrayList<>();
        for (int first = days.nextSetBit(0); first >= 0; first = days.nextSetBit(days.nextClearBit(first))) {
            ranges.add(new Range(FIRST.plusDays(first), FIRST.plusDays(days.nextClearBit(first) - 1L)));
        }
        return ranges;
    }

    /** The condition that the column {@code day} is one of these. */
    public String condition() {
        return Lines.anyOf(ranges().stream()
                .map(range -> range.first().equals(range.last())
                        ? "`day` = '" + range.first() + "'"
                        : "`day` BETWEEN '" + range.first() + "' AND '" + range.last() + "'")
                .toList());
    }

    private Days combine(Days other, BiConsumer<BitSet, BitSet> operation) {
        BitSet result = (BitSet) days.clone();
        operation.accept(result, other.days);
        return new Days(result);
    }

    private static int index(LocalDate day) {
        return Math.clamp(day.toEpochDay() - FIRST.toEpochDay(), -1, Integer.MAX_VALUE);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Days that && days.equals(that.days);
    }

    @Override
    public int hashCode() {
        return days.hashCode();
    }

    /** For messages: a long list is cut to its ends. */
    @Override
    public String toString() {
        List<Range> ranges = ranges();
        return ranges.size() > 3
                ? size() + " days from " + extent().orElseThrow()
                : ranges.stream().map(Range::toString).collect(joining(", "));
    }
}
