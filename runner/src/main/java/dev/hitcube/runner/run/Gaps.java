package dev.hitcube.runner.run;

import dev.hitcube.core.calendar.Span;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.report.ReportPlan;
import dev.hitcube.reportgen.plan.report.Scope;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** The days that one report cannot read in full, and cannot prepare again because their logs have expired. */
final class Gaps {
    private final ReportPlan plan;
    private final Days withoutVisits;
    private final Days withoutRows;
    private final Days shortOfScripts;
    private final Map<String, Days> withoutFigure = new TreeMap<>();
    private final Days lackingVisits;
    private final Days lackingAnything;

    Gaps(ReportPlan plan, Stock stock) {
        this.plan = plan;
        lackingVisits = stock.lacking(Set.of());
        withoutVisits = lackingVisits.within(stock.expired);
        withoutRows = stock.lacking(plan.requiredColumns()).within(stock.expired);
        shortOfScripts = stock.shortOfScripts();
        Set<String> all = new HashSet<>(plan.requiredColumns());
        plan.columnsOfFigures().forEach((figure, columns) -> {
            withoutFigure.put(
                    figure, stock.lacking(columns).within(stock.expired).minus(withoutRows));
            all.addAll(columns);
        });
        lackingAnything = stock.lacking(all);
    }

    /** The days, expired or not, that a period would need prepared again. */
    Days wantedFor(Span period) {
        Days hits = plan.daysOfHits(period);
        return hits.within(lackingAnything).plus(plan.withEarlierVisits(hits).within(lackingVisits));
    }

    /** The days that a period would have to do without. */
    Days lostTo(Span period) {
        Days hits = plan.daysOf(period);
        return hits.within(withoutRows).plus(plan.withEarlierVisits(hits).within(withoutVisits.plus(shortOfScripts)));
    }

    /** The metrics that would be NULL in a period, since one of its days lacks their columns. */
    Set<String> absentFigures(Span period) {
        Days hits = plan.daysOf(period);
        Set<String> absent = new TreeSet<>(withoutFigure.keySet());
        withoutFigure.forEach((figure, days) -> {
            if (days.within(hits).isEmpty()) {
                absent.remove(figure);
            }
        });
        return absent;
    }

    Set<String> presentFigures(Span period) {
        Set<String> present = new TreeSet<>(withoutFigure.keySet());
        present.removeAll(absentFigures(period));
        return present;
    }

    boolean affect(Span period) {
        return !lostTo(period).isEmpty() || !absentFigures(period).isEmpty();
    }

    Scope.Unusable unusable() {
        return new Scope.Unusable(withoutRows, withoutVisits);
    }
}
