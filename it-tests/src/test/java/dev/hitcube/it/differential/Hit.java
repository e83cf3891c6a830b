package dev.hitcube.it.differential;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An event that counts, with the visit it belongs to. */
record Hit(Event event, @Nullable Visit visit) {

    /** @param number tells visits apart */
    record Visit(int number, List<Event> events, boolean returning) {
        List<Event> pageviews() {
            return events.stream().filter(Event::isPageview).toList();
        }

        Duration duration() {
            return Duration.between(events.get(0).time(), events.getLast().time());
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Visit visit && visit.number == number;
        }

        @Override
        public int hashCode() {
            return number;
        }
    }

    @Nullable
    String data(String key) {
        return event.data().get(key);
    }

    /** The hits that have a visit, by visit, each list in the order given. */
    static Map<Visit, List<Hit>> byVisit(List<Hit> hits) {
        return hits.stream().filter(hit -> hit.visit != null).collect(Collectors.groupingBy(Hit::visit));
    }
}
