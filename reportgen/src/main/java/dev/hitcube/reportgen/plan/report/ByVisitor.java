package dev.hitcube.reportgen.plan.report;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.reportgen.hiveql.Select;
import dev.hitcube.reportgen.hiveql.With;
import dev.hitcube.reportgen.plan.Deployment;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The steps that bring all the hits of a visitor to one task, in order. */
final class ByVisitor {
    /** The column that takes the place of {@code visit_id}. It alone tells the visits of a task apart. */
    static final String VISIT = "visit_in_task";

    private static final List<String> ORDER = List.of("visitor", "visit_id", "hit_number");

    private final Deployment deployment;
    private final Map<String, String> columns = new LinkedHashMap<>();

    /**
     * @param inOrder whether a visitor's hits must come by visit and number, rather than just together
     * @param carried the columns to take along, beside the time
     */
    ByVisitor(Deployment deployment, boolean inOrder, Collection<String> carried) {
        this.deployment = deployment;
        ORDER.forEach(name -> columns.put(name, inOrder || name.equals("visitor") ? name : "0L"));
        columns.put("time_ms", "time_ms");
        carried.forEach(name -> columns.put(name, name));
    }

    /** Takes a value along, and returns the name that it has afterwards. */
    String carry(String value, String name) {
        return columns.entrySet().stream()
                .filter(column -> column.getValue().equals(value))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseGet(() -> {
                    columns.put(name, value);
                    return name;
                });
    }

    /** Adds the steps, whose names end with the suffix, and returns the last. */
    String sort(With steps, Select hits, String suffix) {
        List<String> names = List.copyOf(columns.keySet());
        List<String> packed = Stream.concat(names.stream(), Stream.of("parcel")).toList();
        List<String> unpacked = names.stream()
                .map(name -> name.equals("visit_id") ? VISIT : name)
                .toList();
        steps.add(
                "packed" + suffix,
                "A shuffle costs by the row, so neighbouring hits of a visitor travel as one.",
                hits.tableFunction(
                        deployment.name(HitcubeFunction.HITCUBE_PACK), List.copyOf(columns.values()), packed));
        steps.add(
                "sorted" + suffix,
                "A visitor is counted by one task, so the counts of all tasks add up exactly.",
                Select.from(steps.last())
                        .columns("*")
                        .sorted(List.of("visitor", "if(visitor IS NULL, hash(parcel), 0)"), ORDER));
        return steps.add(
                "by_visitor" + suffix,
                "",
                Select.from(steps.last())
                        .tableFunction(deployment.name(HitcubeFunction.HITCUBE_UNPACK), packed, unpacked));
    }
}
