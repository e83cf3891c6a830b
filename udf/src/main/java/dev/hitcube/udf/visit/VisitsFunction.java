package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableIntObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import dev.hitcube.core.spill.Bytes;
import dev.hitcube.core.spill.Spill;
import dev.hitcube.core.visit.Visit;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Cuts sorted hits into visits, and gives each hit back with the figures of its whole visit. */
@Description(
        name = "hitcube_visits",
        value = "_FUNC_(timeout_ms, picks, visitor, day, site, time_ms, is_pageview, columns...) - forms visits;"
                + " used by reportgen's scripts",
        extended =
                "Rows must be sorted by visitor, day, site and time. The result has the arguments from visitor on, then"
                        + " visit_id, visit_number, visit_duration_ms, visit_hits, visit_pageviews and hit_number, which are"
                        + " NULL for a row without a visitor. picks has 'first' or 'last' for each of the leading columns: these"
                        + " come back with the visit's first or last value that is not NULL, and with NULL if that is empty.\n"
                        + "Example: SELECT _FUNC_(1800000, 'first', gsid, day, service, ms, true, url) FROM sorted_hits")
public final class VisitsFunction extends TableFunction {
    private static final int VISITOR = 2;
    private static final int DAY = 3;
    private static final int KEYS = 3;
    private static final int TIME = 5;
    private static final int PAGEVIEW = 6;
    private static final int FIRST_PICK = 7;
    private static final int BUFFERED_BYTES = 16 << 20;

    @Override
    protected Pass begin(List<ObjectInspector> arguments, Output output) {
        requireAtLeast(FIRST_PICK, arguments);
        return new Cutter(arguments, output);
    }

    @Override
    public String toString() {
        return "hitcube_visits";
    }

    private static final class Cutter implements Pass {
        private final Output output;
        private final Values values;
        private final SortedKeys keys;
        private final Visit visit;
        private final Picks picks;
        private final RowCodec codec;
        private final Bytes encoded = new Bytes();
        private final Spill hits = new Spill(BUFFERED_BYTES);
        private final int[] bufferedArguments;
        private final @Nullable Object[] buffered;
        private final @Nullable Object[] result;
        private final int firstFigure;
        private final LongWritable hitNumber = new LongWritable();
        private boolean inVisit;

        Cutter(List<ObjectInspector> arguments, Output output) {
            this.output = output;
            values = new Values(arguments);
            keys = new SortedKeys(values, VISITOR, KEYS);
            visit = new Visit(Long.parseLong(constant(arguments, 0)));
            picks = new Picks(constant(arguments, 1));
            bufferedArguments = IntStream.range(TIME, arguments.size())
                    .filter(argument -> argument < FIRST_PICK || argument >= FIRST_PICK + picks.size())
                    .toArray();
            buffered = new Object[bufferedArguments.length];
            codec = new RowCodec(
                    Arrays.stream(bufferedArguments).mapToObj(arguments::get).collect(Collectors.toList()));
            for (int argument = VISITOR; argument < arguments.size(); argument++) {
                int column = Arrays.binarySearch(bufferedArguments, argument);
                output.declare(
                        "column_" + output.size(),
                        column >= 0
                                ? codec.typeRead(column)
                                : argument < TIME ? values.typeOfCopy(argument) : writableStringObjectInspector);
            }
            firstFigure = output.size();
            output.declare("visit_id", writableLongObjectInspector);
            output.declare("visit_number", writableIntObjectInspector);
            for (String figure : Arrays.asList("visit_duration_ms", "visit_hits", "visit_pageviews", "hit_number")) {
                output.declare(figure, writableLongObjectInspector);
            }
            result = new Object[output.size()];
        }

        @Override
        public void accept(@Nullable Object[] row) {
            int changedKey = keys.firstChange(row);
            Visit.Change change = changedKey == KEYS
                    ? Visit.Change.NOTHING
                    : changedKey == KEYS - 1 ? Visit.Change.SITE : Visit.Change.DAY_OR_VISITOR;
            long time = values.whole(row, TIME);
            if (inVisit && !visit.continuesWith(change, time)) {
                finish();
            }
            keys.moveTo(row, changedKey);
            for (int i = 0; i < buffered.length; i++) {
                buffered[i] = row[bufferedArguments[i]];
            }
            encoded.clear();
            codec.write(buffered, 0, encoded);
            hits.add(encoded.array(), encoded.size());
            if (row[VISITOR] == null) {
                Arrays.fill(result, null);
                emitHits();
                return;
            }
            if (!inVisit) {
                visit.begin(
                        change,
                        LocalDate.parse(String.valueOf(keys.get(DAY - VISITOR))).toEpochDay(),
                        time);
                picks.clear();
                inVisit = true;
            }
            visit.add(time, values.isTrue(row, PAGEVIEW));
            for (int pick = 0; pick < picks.size(); pick++) {
                picks.offer(pick, values.text(row, FIRST_PICK + pick));
            }
        }

        @Override
        public void finish() {
            if (!inVisit) {
                return;
            }
            inVisit = false;
            for (int pick = 0; pick < picks.size(); pick++) {
                result[FIRST_PICK - VISITOR + pick] = picks.get(pick);
            }
            result[firstFigure] = new LongWritable(visit.id());
            result[firstFigure + 1] = new IntWritable(visit.number());
            result[firstFigure + 2] = new LongWritable(visit.durationMillis());
            result[firstFigure + 3] = new LongWritable(visit.hits());
            result[firstFigure + 4] = new LongWritable(visit.pageviews());
            result[firstFigure + 5] = hitNumber;
            emitHits();
        }

        private void emitHits() {
            for (int key = 0; key < KEYS; key++) {
                result[key] = keys.get(key);
            }
            hitNumber.set(0);
            hits.drain((bytes, offset, length) -> {
                codec.read(ByteBuffer.wrap(bytes, offset, length), buffered, 0);
                for (int i = 0; i < bufferedArguments.length; i++) {
                    result[bufferedArguments[i] - VISITOR] = buffered[i];
                }
                hitNumber.set(hitNumber.get() + 1);
                output.emit(result);
            });
        }
    }

    /** The first or last value of some columns in a visit. */
    private static final class Picks {
        private final boolean[] last;
        private final boolean[] seen;
        private final Text[] picked;

        Picks(String ends) {
            String[] words = ends.isEmpty() ? new String[0] : ends.split(" ", -1);
            last = new boolean[words.length];
            seen = new boolean[words.length];
            picked = new Text[words.length];
            for (int i = 0; i < words.length; i++) {
                last[i] = words[i].equals("last");
                picked[i] = new Text();
            }
        }

        int size() {
            return picked.length;
        }

        void clear() {
            Arrays.fill(seen, false);
        }

        void offer(int pick, @Nullable Text value) {
            if (value != null && (last[pick] || !seen[pick])) {
                picked[pick].set(value);
                seen[pick] = true;
            }
        }

        @Nullable
        Text get(int pick) {
            return seen[pick] && picked[pick].getLength() > 0 ? picked[pick] : null;
        }
    }
}
