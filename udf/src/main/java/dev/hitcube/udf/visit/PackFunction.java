package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBinaryObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import dev.hitcube.core.visit.Parcel;
import java.util.List;
import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Packs hits of one visitor that come together into one row, since a shuffle costs by the row. */
@Description(
        name = "hitcube_pack",
        value = "_FUNC_(visitor, visit_id, hit_number, columns...) - packs neighbouring hits of a visitor into one row;"
                + " used by reportgen's scripts",
        extended = "The result has the visitor, the first hit's visit_id and hit_number, the columns, and the parcel."
                + " The columns are NULL: they carry their types to hitcube_unpack. Rows may come in any order.\n"
                + "Example: SELECT _FUNC_(visitor, visit_id, hit_number, time_ms) FROM prepared_days")
public final class PackFunction extends TableFunction {
    static final int VISITOR = 0;
    static final int VISIT = 1;
    static final int HIT = 2;
    static final int FIRST_COLUMN = 3;

    @Override
    protected Pass begin(List<ObjectInspector> arguments, Output output) {
        requireAtLeast(FIRST_COLUMN, arguments);
        return new Packer(arguments, output);
    }

    @Override
    public String toString() {
        return "hitcube_pack";
    }

    static void declareHit(Output output, RowCodec columns) {
        output.declare("visitor", writableStringObjectInspector);
        output.declare("visit", writableLongObjectInspector);
        output.declare("hit_number", writableLongObjectInspector);
        for (int i = 0; i < columns.size(); i++) {
            output.declare("column_" + (i + 1), columns.typeRead(i));
        }
    }

    private static final class Packer implements Pass {
        private final Output output;
        private final Values values;
        private final RowCodec codec;
        private final Parcel parcel = new Parcel();
        private final Text visitor = new Text();
        private final LongWritable firstVisit = new LongWritable();
        private final LongWritable firstHit = new LongWritable();
        private final BytesWritable packed = new BytesWritable();
        private final @Nullable Object[] result;

        Packer(List<ObjectInspector> arguments, Output output) {
            this.output = output;
            values = new Values(arguments);
            codec = new RowCodec(arguments.subList(FIRST_COLUMN, arguments.size()));
            declareHit(output, codec);
            output.declare("parcel", writableBinaryObjectInspector);
            result = new Object[output.size()];
            result[VISIT] = firstVisit;
            result[HIT] = firstHit;
            result[arguments.size()] = packed;
        }

        @Override
        public void accept(@Nullable Object[] hit) {
            Text who = values.text(hit, VISITOR);
            long visit = values.whole(hit, VISIT);
            long number = values.whole(hit, HIT);
            if (result[VISITOR] == null || !visitor.equals(who) || !parcel.canTake(visit, number)) {
                finish();
                result[VISITOR] = who == null ? null : visitor;
                if (who != null) {
                    visitor.set(who);
                }
                firstVisit.set(visit);
                firstHit.set(number);
            }
            codec.write(hit, FIRST_COLUMN, parcel.add(visit, number));
        }

        @Override
        public void finish() {
            if (parcel.bytes().size() > 0) {
                packed.set(parcel.bytes().array(), 0, parcel.bytes().size());
                output.emit(result);
                parcel.bytes().clear();
            }
        }
    }
}
