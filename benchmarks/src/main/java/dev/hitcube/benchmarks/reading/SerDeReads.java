package dev.hitcube.benchmarks.reading;

import java.util.concurrent.Callable;
import org.apache.hadoop.hive.serde2.AbstractSerDe;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.objectinspector.MapObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.PrimitiveObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.Text;
import org.openjdk.jmh.annotations.Param;

/** The time to deserialise a line and use some of its columns. */
public class SerDeReads extends SerDeContest {
    @Param({"two columns", "one map key", "every column", "wide and nested"})
    public String work = "";

    @Override
    String work() {
        return work;
    }

    @Override
    public Callable<Long> job(String work, String serDeClass) throws SerDeException {
        Sample sample = work.equals("wide and nested") ? Sample.wide() : Sample.hits();
        AbstractSerDe serDe = sample.serDe(serDeClass);
        StructObjectInspector row = (StructObjectInspector) serDe.getObjectInspector();
        Digest digest = switch (work) {
            case "two columns" -> Digest.ofFields(row, row.getStructFieldRef("gsid"), row.getStructFieldRef("action"));
            case "one map key" -> ofMapKey(row, row.getStructFieldRef("data"), "section");
            default -> Digest.through(row);
        };
        return () -> {
            long sum = 0;
            for (Text line : sample.lines()) {
                sum = 31 * sum + digest.of(serDe.deserialize(line));
            }
            return sum;
        };
    }

    private static Digest ofMapKey(StructObjectInspector row, StructField column, String name) {
        MapObjectInspector map = (MapObjectInspector) column.getFieldObjectInspector();
        Object key =
                ((PrimitiveObjectInspector) map.getMapKeyObjectInspector()).preferWritable() ? new Text(name) : name;
        Digest values = Digest.through(map.getMapValueObjectInspector());
        return value -> values.of(map.getMapValueElement(row.getStructFieldData(value, column), key));
    }
}
