package dev.hitcube.it.differential;

import dev.hitcube.it.differential.NaiveReport.Selection;
import dev.hitcube.it.differential.WallCalendar.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Visits by their first values of a dimension. A visit is filed under the pageview that gave the first. */
record NaivePaths(NaiveDimension of, int steps) implements NaiveReport.Kind {
    @Override
    public Map<String, Object> yaml() {
        return Map.of("paths", Map.of("of", of.name(), "steps", steps));
    }

    @Override
    public List<Row> rows(Selection selection, Span span) {
        List<Hit> pageviews = selection.hits().stream()
                .filter(hit -> hit.event().isPageview() && of.of(hit) != null)
                .toList();
        Map<Row, Integer> visits = new HashMap<>();
        for (List<Hit> visit : Hit.byVisit(pageviews).values()) {
            if (span.holds(visit.get(0).event().time())) {
                Row row = Row.in(span)
                        .keys(selection.dimensions(), NaiveDimension.valuesOf(selection.dimensions(), visit.get(0)));
                List<String> path = withoutRepeats(visit);
                for (int step = 0; step < steps; step++) {
                    row.key("step_" + (step + 1), step < path.size() ? path.get(step) : null);
                }
                visits.merge(row, 1, Integer::sum);
            }
        }
        return visits.entrySet().stream()
                .map(entry -> entry.getKey().figure("visits", entry.getValue()))
                .toList();
    }

    private List<String> withoutRepeats(List<Hit> visit) {
        List<String> path = new ArrayList<>();
        for (Hit hit : visit) {
            if (path.isEmpty() || !of.is(path.getLast(), hit)) {
                path.add(of.of(hit));
            }
        }
        return path;
    }
}
