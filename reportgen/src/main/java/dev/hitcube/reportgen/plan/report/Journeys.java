package dev.hitcube.reportgen.plan.report;

import static dev.hitcube.reportgen.hiveql.Quoting.string;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.tally.Breakdowns;
import dev.hitcube.reportgen.hiveql.Lines;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.model.Dimension;
import dev.hitcube.reportgen.plan.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What funnels and paths share: one pass over each visit's ordered hits, then a count of the visits. */
final class Journeys {
    private final Computation computation;
    private final List<Input> dimensions;
    private final With steps;

    /** Reads the hits of visits that meet a condition on the inputs. The others cannot change a journey. */
    Journeys(Computation computation, List<Dimension> dimensions, List<Input> inputs, String relevant) {
        this.computation = computation;
        this.dimensions = dimensions.stream().map(Input::of).toList();
        List<Input> read =
                Stream.concat(this.dimensions.stream(), inputs.stream()).toList();
        steps = computation.hits(List.of("visitor", "visit_id", "hit_number", "time_ms", "is_pageview"), read);
        new ByVisitor(computation.deployment, true, Input.names(read))
                .sort(
                        steps,
                        Select.from(steps.last()).where("visitor IS NOT NULL").where(relevant),
                        "");
    }

    /** Sums each visit up by a function whose first arguments are those of {@code funnel}. */
    void follow(HitcubeFunction function, List<String> more, String result) {
        List<String> entry = new ArrayList<>(List.of("'time_ms', time_ms"));
        dimensions.forEach(dimension -> entry.add(string(dimension.name()) + ", " + dimension.name()));
        List<String> arguments =
                new ArrayList<>(List.of(ByVisitor.VISIT, "hit_number", Lines.call("named_struct", entry)));
        arguments.addAll(more);
        steps.add(
                "journeys",
                "A visit has the period and the dimensions of the hit with which it enters.",
                Select.from(steps.last())
                        .tableFunction(
                                computation.deployment.name(function), arguments, List.of("visit", "entry", result)));
    }

    /** Counts the visits by period, the dimensions and more keys, and returns all the steps. */
    With count(Map<String, String> moreKeys, List<Part> parts) {
        Map<String, String> keys = new LinkedHashMap<>();
        dimensions.forEach(dimension -> keys.put(dimension.name(), "entry." + dimension.name()));
        keys.putAll(moreKeys);
        List<String> names = List.copyOf(keys.keySet());
        steps.add(
                "tally",
                "",
                computation.tally(
                        steps.last(),
                        computation.scope.periods(),
                        new Breakdowns(names, List.of(names)),
                        List.of("NULL", "NULL", "entry.time_ms"),
                        keys,
                        parts));
        steps.add("cells", "", Computation.addUp(steps.last(), names, parts));
        return steps;
    }
}
