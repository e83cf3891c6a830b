package dev.hitcube.benchmarks.reading;

import java.util.Map;
import org.apache.hadoop.hive.serde2.objectinspector.ListObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.DoubleObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.IntObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Uses a value as Hive's operators do, through its inspector and with strings as UTF-8, and sums up what it saw. */
interface Digest {
    long ofPresent(Object value);

    default long of(@Nullable Object value) {
        return value == null ? 0 : ofPresent(value);
    }

    static Digest through(ObjectInspector inspector) {
        return switch (inspector) {
            case StructObjectInspector struct ->
                ofFields(struct, struct.getAllStructFieldRefs().toArray(StructField[]::new));
            case ListObjectInspector list -> ofList(list);
            case MapObjectInspector map -> ofMap(map);
            case StringObjectInspector string -> value -> ofText(string.getPrimitiveWritableObject(value));
            case IntObjectInspector number -> number::get;
            case DoubleObjectInspector number -> value -> Double.doubleToLongBits(number.get(value));
            case BooleanObjectInspector truth -> value -> truth.get(value) ? 2 : 1;
            default -> ((LongObjectInspector) inspector)::get;
        };
    }

    static Digest ofFields(StructObjectInspector struct, StructField... fields) {
        Digest[] digests = new Digest[fields.length];
        for (int i = 0; i < fields.length; i++) {
            digests[i] = through(fields[i].getFieldObjectInspector());
        }
        return value -> {
            long sum = 0;
            for (int i = 0; i < fields.length; i++) {
                sum = 31 * sum + digests[i].of(struct.getStructFieldData(value, fields[i]));
            }
            return sum;
        };
    }

    private static Digest ofList(ListObjectInspector list) {
        Digest element = through(list.getListElementObjectInspector());
        return value -> {
            long sum = 0;
            for (int i = 0, length = list.getListLength(value); i < length; i++) {
                sum = 31 * sum + element.of(list.getListElement(value, i));
            }
            return sum;
        };
    }

    private static Digest ofMap(MapObjectInspector map) {
        Digest keys = through(map.getMapKeyObjectInspector());
        Digest values = through(map.getMapValueObjectInspector());
        return value -> {
            long sum = 0;
            for (Map.Entry<?, ?> entry : map.getMap(value).entrySet()) {
                sum += keys.of(entry.getKey()) ^ values.of(entry.getValue());
            }
            return sum;
        };
    }

    /** Hashing every byte would cost more than reading the line. */
    private static long ofText(Text text) {
        return text.getLength() == 0 ? 1 : 256L * text.getLength() + text.getBytes()[text.getLength() - 1];
    }
}
