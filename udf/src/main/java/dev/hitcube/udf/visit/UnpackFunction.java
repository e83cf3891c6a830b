package dev.hitcube.udf.visit;

import static dev.hitcube.udf.visit.PackFunction.FIRST_COLUMN;
import static dev.hitcube.udf.visit.PackFunction.HIT;
import static dev.hitcube.udf.visit.PackFunction.VISIT;
import static dev.hitcube.udf.visit.PackFunction.VISITOR;

import dev.hitcube.core.visit.ParcelMerge;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.LongWritable;
import org.jspecify.annotations.Nullable;

/** Undoes {@link PackFunction} after a sort. */
@Description(
        name = "hitcube_unpack",
        value = "_FUNC_(visitor, visit_id, hit_number, columns..., parcel) - gives back the hits of hitcube_pack, in"
                + " order; used by reportgen's scripts",
        extended = "Rows must be distributed by visitor, and sorted by visitor, visit_id and hit_number. In place of"
                + " visit_id the result has a number that grows with each visit of the task, and so needs no visitor beside it.\n"
                + "Example: SELECT _FUNC_(visitor, visit_id, hit_number, time_ms, parcel) FROM sorted_parcels")
public final class UnpackFunction extends TableFunction {
    @Override
    protected Pass begin(List<ObjectInspector> arguments, Output output) {
        requireAtLeast(FIRST_COLUMN + 1, arguments);
        return new Unpacker(arguments, output);
    }

    @Override
    public String toString() {
        return "hitcube_unpack";
    }

    private static final class Unpacker implements Pass {
        private final Output output;
        private final Values values;
        private final SortedKeys keys;
        private final RowCodec codec;
        private final ParcelMerge merge = new ParcelMerge(this::emit);
        private final LongWritable visit = new LongWritable();
        private final LongWritable hitNumber = new LongWritable();
        private final @Nullable Object[] result;
        private long lastVisitId;

        Unpacker(List<ObjectInspector> arguments, Output output) {
            this.output = output;
            values = new Values(arguments);
            keys = new SortedKeys(values, VISITOR, FIRST_COLUMN);
            result = new Object[arguments.size() - 1];
            codec = new RowCodec(arguments.subList(FIRST_COLUMN, result.length));
            PackFunction.declareHit(output, codec);
            result[VISIT] = visit;
            result[HIT] = hitNumber;
        }

        @Override
        public void accept(@Nullable Object[] row) {
            if (keys.advance(row) == VISITOR) {
                finish();
                result[VISITOR] = keys.get(VISITOR);
                lastVisitId = -1;
            }
            merge.add(values.binary(row, result.length));
        }

        @Override
        public void finish() {
            merge.finish();
        }

        private void emit(long visitId, long number, ByteBuffer columns) {
            if (visitId != lastVisitId) {
                lastVisitId = visitId;
                visit.set(visit.get() + 1);
            }
            hitNumber.set(number);
            codec.read(columns, result, FIRST_COLUMN);
            output.emit(result);
        }
    }
}
