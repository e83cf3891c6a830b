package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.javaStringObjectInspector;

import dev.hitcube.core.calendar.Period;
import dev.hitcube.core.calendar.Periods;
import dev.hitcube.core.tally.Breakdowns;
import dev.hitcube.core.tally.Cell;
import dev.hitcube.core.tally.Key;
import dev.hitcube.core.tally.Measure;
import dev.hitcube.core.tally.Tally;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.jspecify.annotations.Nullable;

/** Hive's way into a {@link Tally}. */
@Description(
        name = "hitcube_tally",
        value = "_FUNC_(periods, breakdowns, owner, visit_id, time_ms, dimensions..., measure, value, ...) - partial"
                + " sums for every grain and subtotal; used by reportgen's scripts",
        extended =
                "Rows with an owner must be distributed by it, and sorted by owner and visit_id. The result has grain,"
                        + " period, starts, ends, grouped_by, the dimensions and a column for each measure; a cell may come in"
                        + " several rows, which add up. Measures: hits, visits, distinct, sum over visits, sum, min, max.\n"
                        + "Example: SELECT _FUNC_('UTC monday: day 2024-12-29/2024-12-31', 'page: (page) ()', visitor, NULL,"
                        + " time_ms, page, 'distinct', true) FROM sorted_hits")
public final class TallyFunction extends TableFunction {
    private static final int OWNER = 2;
    private static final int TIME = 4;
    private static final int FIRST_DIMENSION = 5;
    private static final int PRECISION = 38;
    private static final int SCALE = 6;

    @Override
    protected Pass begin(List<ObjectInspector> arguments, Output output) {
        requireAtLeast(FIRST_DIMENSION, arguments);
        return new Counter(arguments, output);
    }

    @Override
    public String toString() {
        return "hitcube_tally";
    }

    private static final class Counter implements Pass {
        private static final Tally.Change[] CHANGES = {Tally.Change.OWNER, Tally.Change.VISIT, Tally.Change.NOTHING};

        private final Output output;
        private final Values values;
        private final SortedKeys keys;
        private final Breakdowns breakdowns;
        private final String[] labels;
        private final List<Measure> measures = new ArrayList<>();
        private final int firstMeasure;
        private final Tally tally;
        private final Key dimensions = new Key();
        private final @Nullable Object[] result;
        private final TextColumns dimensionColumns;

        Counter(List<ObjectInspector> arguments, Output output) {
            this.output = output;
            values = new Values(arguments);
            keys = new SortedKeys(values, OWNER, 2);
            breakdowns = Breakdowns.parse(constant(arguments, 1));
            labels = new String[breakdowns.size()];
            Arrays.setAll(labels, breakdowns::label);
            firstMeasure = FIRST_DIMENSION + breakdowns.dimensionCount();
            output.declare("grain", javaStringObjectInspector);
            output.declare("period", javaStringObjectInspector);
            output.declare("starts", javaLongObjectInspector);
            output.declare("ends", javaLongObjectInspector);
            output.declare("grouped_by", javaStringObjectInspector);
            TextColumns.declare(output, breakdowns.dimensionCount());
            for (int argument = firstMeasure; argument + 1 < arguments.size(); argument += 2) {
                Measure measure = Measure.labelled(constant(arguments, argument));
                measures.add(measure);
                output.declare(
                        "measure_" + measures.size(),
                        measure.isDecimal()
                                ? getPrimitiveWritableObjectInspector(
                                        TypeInfoFactory.getDecimalTypeInfo(PRECISION, SCALE))
                                : javaLongObjectInspector);
            }
            result = new Object[output.size()];
            dimensionColumns = new TextColumns(result, FIRST_DIMENSION, breakdowns.dimensionCount());
            tally = new Tally(Periods.parse(constant(arguments, 0)), breakdowns, measures, memoryBudget(), this::emit);
        }

        @Override
        public void accept(@Nullable Object[] row) {
            for (int i = 0; i < measures.size(); i++) {
                int argument = firstMeasure + 2 * i + 1;
                if (measures.get(i).isDecimal()) {
                    tally.amounts().setDecimal(i, values.decimal(row, argument));
                } else {
                    tally.amounts().setWhole(i, values.whole(row, argument));
                }
            }
            tally.add(
                    row[OWNER] == null ? Tally.Change.NO_OWNER : CHANGES[keys.advance(row)],
                    values.whole(row, TIME),
                    values.pack(row, FIRST_DIMENSION, breakdowns.dimensionCount(), dimensions));
        }

        @Override
        public void finish() {
            tally.flush();
        }

        private void emit(Period period, int breakdown, Key dimensionValues, Cell cell) {
            result[0] = period.grain().label();
            result[1] = period.label();
            result[2] = period.start();
            result[3] = period.end();
            result[4] = labels[breakdown];
            dimensionValues.readFields(dimensionColumns);
            for (int i = 0; i < measures.size(); i++) {
                Measure measure = measures.get(i);
                result[firstMeasure + i] = measure.isDecimal() ? decimal(measure, cell.decimal(i)) : cell.whole(i);
            }
            output.emit(result);
        }

        private static @Nullable Object decimal(Measure measure, @Nullable BigDecimal value) {
            if (value == null) {
                return measure == Measure.SUM ? new HiveDecimalWritable(0) : null;
            }
            if (value.precision() - value.scale() > PRECISION - SCALE) {
                throw new ArithmeticException("A sum has more than 32 digits before the point: " + value);
            }
            return new HiveDecimalWritable(HiveDecimal.create(value));
        }
    }
}
