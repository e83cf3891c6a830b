package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import dev.hitcube.core.calendar.Grain;
import dev.hitcube.core.calendar.Period;
import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.tally.Cohorts;
import dev.hitcube.core.tally.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.jspecify.annotations.Nullable;

/** Hive's way into {@link Cohorts}. */
@Description(
        name = "hitcube_cohorts",
        value = "_FUNC_(periods, periods_later, visitor, time_ms, dimensions...) - partial counts of visitors who come"
                + " back; used by reportgen's scripts",
        extended =
                "Rows must be distributed by visitor, and sorted by visitor and time. The result has grain, period,"
                        + " periods_later, the later period's starts and ends, visitors, cohort and the dimensions; a cell may"
                        + " come in several rows, which add up.\n"
                        + "Example: SELECT _FUNC_('UTC monday: week 2024-12-23/2025-01-05', 8, visitor, time_ms) FROM sorted_hits")
public final class CohortsFunction extends TableFunction {
    private static final int VISITOR = 2;
    private static final int TIME = 3;
    private static final int FIRST_DIMENSION = 4;

    @Override
    protected Pass begin(List<ObjectInspector> arguments, Output output) {
        requireAtLeast(FIRST_DIMENSION, arguments);
        return new Counter(arguments, output);
    }

    @Override
    public String toString() {
        return "hitcube_cohorts";
    }

    private static final class Counter implements Pass {
        private final Output output;
        private final Values values;
        private final SortedKeys keys;
        private final int dimensionCount;
        private final List<Cohorts> grains = new ArrayList<>();
        private final Key dimensions = new Key();
        private final @Nullable Object[] result;
        private final TextColumns dimensionColumns;

        Counter(List<ObjectInspector> arguments, Output output) {
            this.output = output;
            values = new Values(arguments);
            keys = new SortedKeys(values, VISITOR, 2);
            dimensionCount = arguments.size() - FIRST_DIMENSION;
            output.declare("grain", javaStringObjectInspector);
            output.declare("period", javaStringObjectInspector);
            output.declare("periods_later", javaIntObjectInspector);
            for (String name : Arrays.asList("starts", "ends", "visitors", "cohort")) {
                output.declare(name, javaLongObjectInspector);
            }
            result = new Object[output.size() + dimensionCount];
            dimensionColumns = new TextColumns(result, output.size(), dimensionCount);
            TextColumns.declare(output, dimensionCount);
            Periods periods = Periods.parse(constant(arguments, 0));
            int later = Integer.parseInt(constant(arguments, 1));
            for (Grain grain : periods.grains()) {
                grains.add(new Cohorts(
                        periods, grain, later, memoryBudget() / periods.grains().size(), this::emit));
            }
        }

        @Override
        public void accept(@Nullable Object[] row) {
            boolean newVisitor = keys.advance(row) == 0;
            values.pack(row, FIRST_DIMENSION, dimensionCount, dimensions);
            for (Cohorts cohorts : grains) {
                cohorts.add(newVisitor, values.whole(row, TIME), dimensions);
            }
        }

        @Override
        public void finish() {
            grains.forEach(Cohorts::flush);
        }

        private void emit(List<Period> horizon, Key dimensionValues, long[] visitors) {
            result[0] = horizon.get(0).grain().label();
            result[1] = horizon.get(0).label();
            result[6] = visitors[0];
            dimensionValues.readFields(dimensionColumns);
            for (int later = 0; later < visitors.length; later++) {
                result[2] = later;
                result[3] = horizon.get(later).start();
                result[4] = horizon.get(later).end();
                result[5] = visitors[later];
                output.emit(result);
            }
        }
    }
}
