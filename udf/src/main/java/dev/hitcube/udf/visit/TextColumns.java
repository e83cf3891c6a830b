package dev.hitcube.udf.visit;

import static org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory.writableStringObjectInspector;

import dev.hitcube.core.tally.Key;
import java.util.Arrays;
import org.apache.hadoop.io.Text;
import org.jspecify.annotations.Nullable;

/** Unpacks the fields of a key into columns of an output row. */
final class TextColumns implements Key.FieldReader {
    private final @Nullable Object[] row;
    private final int firstColumn;
    private final Text[] texts;

    /** Declares the columns. */
    static void declare(TableFunction.Output output, int count) {
        for (int i = 1; i <= count; i++) {
            output.declare("dimension_" + i, writableStringObjectInspector);
        }
    }

    TextColumns(@Nullable Object[] row, int firstColumn, int count) {
        this.row = row;
        this.firstColumn = firstColumn;
        this.texts = new Text[count];
        Arrays.setAll(texts, i -> new Text());
    }

    @Override
    public void text(int field, byte[] bytes, int offset, int length) {
        texts[field].set(bytes, offset, length);
        row[firstColumn + field] = texts[field];
    }

    @Override
    public void absent(int field) {
        row[firstColumn + field] = null;
    }
}
