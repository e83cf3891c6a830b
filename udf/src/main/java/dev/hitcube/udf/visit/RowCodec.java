package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableBooleanObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableLongObjectInspector;
import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import dev.hitcube.core.spill.Bytes;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.hive.serde2.ByteStream;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.lazy.ByteArrayRef;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryFactory;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinarySerDe;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryStruct;
import org.apache.hadoop.hive.serde2.lazybinary.LazyBinaryUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.BooleanObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.LongObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoUtils;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/**
 * Turns columns of any Hive types into bytes and back. Hive's own formats look up the type of every value, which costs
 * more than copying it, so they serve only the rarer types here.
 */
final class RowCodec {
    private final Column[] columns;

    private interface Column {
        ObjectInspector typeRead();

        void write(Object value, Bytes out);

        /** The object is valid until the next call, and as long as the bytes are. */
        Object read(ByteBuffer in);
    }

    RowCodec(List<ObjectInspector> types) {
        columns = types.stream().map(RowCodec::columnOf).toArray(Column[]::new);
    }

    int size() {
        return columns.length;
    }

    /** How to inspect a column that was {@link #read}. */
    ObjectInspector typeRead(int column) {
        return columns[column].typeRead();
    }

    void write(@Nullable Object[] row, int firstColumn, Bytes out) {
        for (int i = 0; i < columns.length; i++) {
            Object value = row[firstColumn + i];
            out.addFlag(value != null);
            if (value != null) {
                columns[i].write(value, out);
            }
        }
    }

    void read(ByteBuffer in, @Nullable Object[] row, int firstColumn) {
        for (int i = 0; i < columns.length; i++) {
            row[firstColumn + i] = in.get() == 0 ? null : columns[i].read(in);
        }
    }

    private static Column columnOf(ObjectInspector type) {
        if (type instanceof StringObjectInspector) {
            return new TextColumn((StringObjectInspector) type);
        } else if (type instanceof LongObjectInspector) {
            return new LongColumn((LongObjectInspector) type);
        } else if (type instanceof BooleanObjectInspector) {
            return new BooleanColumn((BooleanObjectInspector) type);
        }
        return new AnyColumn(type);
    }

    /** Steps over what {@link Bytes#addSized} wrote after the length, and returns where it starts. */
    private static int skip(ByteBuffer in, int length) {
        int start = in.position();
        in.position(start + length);
        return start;
    }

    private static final class TextColumn implements Column {
        private final StringObjectInspector type;
        private final Text read = new Text();

        TextColumn(StringObjectInspector type) {
            this.type = type;
        }

        @Override
        public ObjectInspector typeRead() {
            return writableStringObjectInspector;
        }

        @Override
        public void write(Object value, Bytes out) {
            Text text = type.getPrimitiveWritableObject(value);
            out.addSized(text.getBytes(), text.getLength());
        }

        @Override
        public Object read(ByteBuffer in) {
            int length = in.getInt();
            read.set(in.array(), in.arrayOffset() + skip(in, length), length);
            return read;
        }
    }

    private static final class LongColumn implements Column {
        private final LongObjectInspector type;
        private final LongWritable read = new LongWritable();

        LongColumn(LongObjectInspector type) {
            this.type = type;
        }

        @Override
        public ObjectInspector typeRead() {
            return writableLongObjectInspector;
        }

        @Override
        public void write(Object value, Bytes out) {
            out.addLong(type.get(value));
        }

        @Override
        public Object read(ByteBuffer in) {
            read.set(in.getLong());
            return read;
        }
    }

    private static final class BooleanColumn implements Column {
        private final BooleanObjectInspector type;
        private final BooleanWritable read = new BooleanWritable();

        BooleanColumn(BooleanObjectInspector type) {
            this.type = type;
        }

        @Override
        public ObjectInspector typeRead() {
            return writableBooleanObjectInspector;
        }

        @Override
        public void write(Object value, Bytes out) {
            out.addFlag(type.get(value));
        }

        @Override
        public Object read(ByteBuffer in) {
            read.set(in.get() != 0);
            return read;
        }
    }

    /** As a struct of one field in Hive's LazyBinary format. */
    private static final class AnyColumn implements Column {
        private final ByteStream.Output written = new ByteStream.Output();
        private final LazyBinarySerDe.BooleanRef warned = new LazyBinarySerDe.BooleanRef(false);
        private final ByteArrayRef readBytes = new ByteArrayRef();
        private final StructObjectInspector structWritten;
        private final StructObjectInspector structRead;
        private final LazyBinaryStruct read;

        AnyColumn(ObjectInspector type) {
            structWritten = ObjectInspectorFactory.getStandardStructObjectInspector(
                    Collections.singletonList("value"), Collections.singletonList(type));
            structRead = (StructObjectInspector) LazyBinaryUtils.getLazyBinaryObjectInspectorFromTypeInfo(
                    TypeInfoUtils.getTypeInfoFromObjectInspector(structWritten));
            read = (LazyBinaryStruct) LazyBinaryFactory.createLazyBinaryObject(structRead);
        }

        @Override
        public ObjectInspector typeRead() {
            return structRead.getAllStructFieldRefs().get(0).getFieldObjectInspector();
        }

        @Override
        public void write(Object value, Bytes out) {
            written.reset();
            try {
                LazyBinarySerDe.serialize(written, new Object[] {value}, structWritten, true, warned);
            } catch (SerDeException e) {
                throw new IllegalStateException(e);
            }
            out.addSized(written.getData(), written.getLength());
        }

        @Override
        public Object read(ByteBuffer in) {
            int length = in.getInt();
            readBytes.setData(in.array());
            read.init(readBytes, in.arrayOffset() + skip(in, length), length);
            return read.getField(0);
        }
    }
}
