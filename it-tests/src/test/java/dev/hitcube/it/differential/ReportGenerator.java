package dev.hitcube.it.differential;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Makes the reports of a project. What a project does not need may not be computed, so small ones matter too. */
final class ReportGenerator {
    private static final List<String> REPEATING_GRAINS =
            List.of("hour", "day", "day", "week", "week", "month", "quarter", "year");

    enum Scope {
        /** Reports of every kind, which between them use every metric. */
        EVERYTHING,
        /** One or two of those. */
        A_FEW,
        /** Reports for which no visit has to be formed. */
        NO_VISITS
    }

    private final Dice dice;
    private final Scope scope;
    private final boolean withTotal;

    ReportGenerator(Dice dice, Scope scope, boolean withTotal) {
        this.scope = scope;
        this.dice = dice;
        this.withTotal = withTotal;
    }

    List<NaiveReport> reports() {
        List<NaiveMetric> metrics = dice.shuffled(scope == Scope.NO_VISITS ? NaiveMetric.OF_HITS : NaiveMetric.ALL);
        int third = metrics.size() / 3;
        List<NaiveReport> reports = List.of(
                metrics("plain", metrics.subList(0, third), false, false),
                metrics("ranked", metrics.subList(third, 2 * third), true, false),
                metrics("compared", metrics.subList(2 * third, metrics.size()), false, true),
                metrics("small", dice.some(1, 2, metrics), dice.oneIn(2), false),
                report("cohorts", grains(false), dimensions(0, 2), new NaiveRetention(dice.between(1, 4))),
                report("steps", grains(true), dimensions(0, 2), funnel()),
                report("ways", grains(true), dimensions(0, 1), paths()));
        return switch (scope) {
            case EVERYTHING -> reports;
            case A_FEW -> dice.some(1, 2, reports);
            case NO_VISITS -> dice.some(1, 3, reports.subList(0, 5));
        };
    }

    private NaiveReport report(String name, List<String> grains, List<NaiveDimension> by, NaiveReport.Kind kind) {
        if (scope == Scope.NO_VISITS) {
            return new NaiveReport(name, grains, by, dice.sometimes(3, Condition.PER_HIT), Optional.empty(), kind);
        }
        return new NaiveReport(
                name, grains, by, dice.sometimes(3, Condition.ALL), dice.sometimes(3, Condition.ALL), kind);
    }

    private List<NaiveDimension> dimensions(int fewest, int most) {
        return dice.some(fewest, most, scope == Scope.NO_VISITS ? NaiveDimension.PER_HIT : NaiveDimension.ALL);
    }

    private List<String> grains(boolean allowsTotal) {
        List<String> grains = new ArrayList<>(
                dice.some(1, 3, REPEATING_GRAINS).stream().distinct().toList());
        if (withTotal && allowsTotal && dice.oneIn(2)) {
            grains.add("total");
        }
        return grains;
    }

    private NaiveReport metrics(String name, List<NaiveMetric> metrics, boolean ranked, boolean compare) {
        List<NaiveDimension> by = dimensions(ranked ? 1 : 0, 3);
        Map<String, Integer> top = new TreeMap<>();
        if (ranked) {
            dice.some(1, 2, by).forEach(dimension -> top.put(dimension.name(), dice.between(1, 4)));
        }
        String style = by.isEmpty() ? "none" : dice.pick(List.of("none", "rollup", "cube", "lists"));
        List<List<NaiveDimension>> breakdowns = switch (style) {
            case "none" -> List.of(by);
            case "rollup" ->
                IntStream.rangeClosed(0, by.size())
                        .mapToObj(length -> by.subList(0, length))
                        .toList();
            case "cube" -> subsets(by);
            default -> dice.some(1, 3, subsets(by));
        };
        Object totals = style.equals("lists")
                ? breakdowns.stream()
                        .map(breakdown -> dice.shuffled(NaiveDimension.names(breakdown)))
                        .toList()
                : style;
        return report(name, grains(!compare), by, new NaiveMetrics(metrics, totals, breakdowns, top, compare));
    }

    private static List<List<NaiveDimension>> subsets(List<NaiveDimension> dimensions) {
        return IntStream.range(0, 1 << dimensions.size())
                .mapToObj(bits -> dimensions.stream()
                        .filter(dimension -> (bits >> dimensions.indexOf(dimension) & 1) == 1)
                        .toList())
                .toList();
    }

    private NaiveFunnel funnel() {
        List<Condition> steps = new ArrayList<>(dice.some(1, 3, Condition.ALL));
        steps.add(dice.between(0, steps.size()), dice.pick(steps));
        return new NaiveFunnel(
                List.of("Start", "It's on", "Third; ${x}", "Čtvrtý").subList(0, steps.size()), steps);
    }

    private NaivePaths paths() {
        return new NaivePaths(
                dice.pick(dice.oneIn(4) ? NaiveDimension.ALL : NaiveDimension.PER_HIT), dice.between(2, 4));
    }
}
