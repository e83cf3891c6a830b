package dev.hitcube.it.differential;

import dev.hitcube.it.differential.Hit.Visit;
import dev.hitcube.it.differential.WallCalendar.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All the hits of some logs, cut into visits.
 *
 * @param hits in order of time and id
 * @param days the local days of the first and the last hit
 * @param reach the latest hit or the start of the latest folder, whichever is later
 */
record Traffic(WallCalendar calendar, List<Hit> hits, DateRange days, Instant reach) {

    static Traffic of(List<LogFile> files, Settings settings) {
        List<Event> accepted = files.stream()
                .flatMap(file -> file.lines().stream()
                        .filter(line -> file.accepts(line, settings.late()))
                        .map(LogFile.Line::event))
                .sorted(Event.IN_ORDER)
                .toList();
        Instant first = accepted.get(0).time();
        Instant last = accepted.getLast().time();
        Instant reach = Stream.concat(
                        Stream.of(last),
                        files.stream().map(file -> file.folder().start()))
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .orElseThrow();
        WallCalendar calendar = settings.calendar();
        DateRange days = new DateRange(calendar.day(first), calendar.day(last));
        return new Traffic(calendar, formVisits(kept(accepted, settings), settings), days, reach);
    }

    boolean isComplete(Span span) {
        return !reach.isBefore(span.end()) && !calendar.day(span.start()).isBefore(days.from());
    }

    private static List<Event> kept(List<Event> events, Settings settings) {
        Set<List<Object>> seen = new HashSet<>();
        List<Event> kept = new ArrayList<>();
        for (Event event : events) {
            boolean bot = settings.dropsBots() && event.data().containsKey("bot");
            boolean repeated = settings.unique()
                    && event.id() != null
                    && !seen.add(Arrays.asList(event.id(), event.visitor(), event.time()));
            if (!bot && !repeated) {
                kept.add(event);
            }
        }
        return kept;
    }

    private static List<Hit> formVisits(List<Event> events, Settings settings) {
        Map<List<String>, Visit> latestVisits = new HashMap<>();
        List<Hit> hits = new ArrayList<>();
        for (Event event : events) {
            if (!event.hasVisitor()) {
                hits.add(new Hit(event, null));
                continue;
            }
            Visit visit = latestVisits.compute(
                    Arrays.asList(event.site(), event.visitor()),
                    (visitor, latest) -> latest == null
                            ? new Visit(hits.size(), new ArrayList<>(), false)
                            : sameOrNext(latest, event, hits.size(), settings));
            visit.events().add(event);
            hits.add(new Hit(event, visit));
        }
        return hits;
    }

    private static Visit sameOrNext(Visit latest, Event event, int nextNumber, Settings settings) {
        Instant lastSeen = latest.events().getLast().time();
        LocalDate lastDay = settings.calendar().day(lastSeen);
        LocalDate today = settings.calendar().day(event.time());
        boolean timedOut = Duration.between(lastSeen, event.time()).compareTo(settings.timeout()) > 0;
        if (lastDay.equals(today) && !timedOut) {
            return latest;
        }
        boolean returning = !lastDay.isBefore(today.minusDays(settings.returningWithinDays()));
        return new Visit(nextNumber, new ArrayList<>(), returning);
    }
}
