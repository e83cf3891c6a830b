package dev.hitcube.udf.visit;

import dev.hitcube.core.tally.Key;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.apache.hadoop.hive.common.type.HiveDecimal;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils.ObjectInspectorCopyOption;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BinaryObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorUtils;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Reads the arguments of a row by their position. */
final class Values {
    private final ObjectInspector[] types;
    private final ObjectInspector[] typesOfCopies;

    // The same by their kind, and null where they are of another: a cast to an interface costs more than the read.
    private final @Nullable LongObjectInspector[] longs;
    private final @Nullable BooleanObjectInspector[] booleans;
    private final @Nullable StringObjectInspector[] strings;

    Values(List<ObjectInspector> types) {
        this.types = types.toArray(new ObjectInspector[0]);
        typesOfCopies = types.stream()
                .map(type -> ObjectInspectorUtils.getStandardObjectInspector(type, ObjectInspectorCopyOption.WRITABLE))
                .toArray(ObjectInspector[]::new);
        longs = only(LongObjectInspector.class, LongObjectInspector[]::new);
        booleans = only(BooleanObjectInspector.class, BooleanObjectInspector[]::new);
        strings = only(StringObjectInspector.class, StringObjectInspector[]::new);
    }

    private <T> T[] only(Class<T> kind, IntFunction<T[]> newArray) {
        return Arrays.stream(types)
                .map(type -> kind.isInstance(type) ? kind.cast(type) : null)
                .toArray(newArray);
    }

    /** NULL is false. */
    boolean isTrue(@Nullable Object[] row, int index) {
        return whole(row, index) != 0;
    }

    /** NULL and false are 0, and true is 1. */
    long whole(@Nullable Object[] row, int index) {
        Object value = row[index];
        if (value == null) {
            return 0;
        } else if (longs[index] != null) {
            return longs[index].get(value);
        } else if (booleans[index] != null) {
            return booleans[index].get(value) ? 1 : 0;
        }
        return PrimitiveObjectInspectorUtils.getLong(value, primitive(index));
    }

    /** Compares an argument that is not NULL with a {@link #copy} of it, in Hive's order. */
    int compare(@Nullable Object[] row, int index, Object copy) {
        if (longs[index] != null) {
            return Long.compare(whole(row, index), ((LongWritable) copy).get());
        } else if (strings[index] != null) {
            return strings[index].getPrimitiveWritableObject(row[index]).compareTo((Text) copy);
        }
        return ObjectInspectorUtils.compare(row[index], types[index], copy, typeOfCopy(index));
    }

    @Nullable
    BigDecimal decimal(@Nullable Object[] row, int index) {
        HiveDecimal value = PrimitiveObjectInspectorUtils.getHiveDecimal(row[index], primitive(index));
        return value == null ? null : value.bigDecimalValue();
    }

    /** A STRING argument; the object is valid until the next row. */
    @Nullable
    Text text(@Nullable Object[] row, int index) {
        return row[index] == null
                ? null
                : Objects.requireNonNull(strings[index]).getPrimitiveWritableObject(row[index]);
    }

    /** A BINARY argument that is not NULL, in an array of its own. */
    byte[] binary(@Nullable Object[] row, int index) {
        BytesWritable bytes = ((BinaryObjectInspector) types[index]).getPrimitiveWritableObject(row[index]);
        return Arrays.copyOf(bytes.getBytes(), bytes.getLength());
    }

    /** Fills a key with STRING arguments that follow each other. */
    Key pack(@Nullable Object[] row, int from, int count, Key key) {
        key.clear();
        for (int i = from; i < from + count; i++) {
            Text text = text(row, i);
            if (text == null) {
                key.addNull();
            } else {
                key.add(text.getBytes(), 0, text.getLength());
            }
        }
        return key;
    }

    /** An argument of any type that outlives its row, to be read through {@link #typeOfCopy}. */
    @Nullable
    Object copy(@Nullable Object[] row, int index) {
        if (row[index] != null && longs[index] != null) {
            return new LongWritable(whole(row, index));
        }
        return ObjectInspectorUtils.copyToStandardObject(row[index], types[index], ObjectInspectorCopyOption.WRITABLE);
    }

    ObjectInspector typeOfCopy(int index) {
        return typesOfCopies[index];
    }

    private PrimitiveObjectInspector primitive(int index) {
        return (PrimitiveObjectInspector) types[index];
    }
}
