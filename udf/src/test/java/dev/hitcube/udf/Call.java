package dev.hitcube.udf;

import static java.util.Objects.requireNonNull;

import dev.hitcube.core.function.HitcubeFunction;
import dev.hitcube.core.yaml.Problems;
import dev.hitcube.core.yaml.Yaml;
import dev.hitcube.core.yaml.YamlMapping;
import dev.hitcube.core.yaml.YamlNode;
import dev.hitcube.core.yaml.YamlScalar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredJavaObject;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF.DeferredObject;
import org.apache.hadoop.hive.serde2.SerDeUtils;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.typeinfo.TypeInfoFactory;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.Text;

/** A line of a table in {@code src/test/cases}, with the arguments as Hive hands them over. */
record Call(HitcubeFunction function, List<Object> arguments, String expected) {
    static List<Call> table(String name) {
        Problems problems = new Problems();
        YamlNode root = requireNonNull(Yaml.read(Path.of("src/test/cases", name), problems), problems::toString);
        List<Call> calls = new ArrayList<>();
        for (YamlMapping.Entry entry : ((YamlMapping) root).entries()) {
            entry.value().oneOrMany().forEach(line -> calls.add(of(HitcubeFunction.named(entry.name()), line)));
        }
        return calls;
    }

    private static Call of(HitcubeFunction function, YamlNode line) {
        List<Object> values = new ArrayList<>();
        for (YamlNode cell : line.oneOrMany()) {
            values.add(writable((YamlScalar) cell));
        }
        String expected = Objects.toString(values.removeLast(), null);
        for (int i = 0; i < Math.min(values.size(), function.maxArguments()); i++) {
            if (function.parameters().get(i).kind().namesFile(String.valueOf(values.get(i)))) {
                values.set(i, new Text("../" + values.get(i)));
            }
        }
        return new Call(function, values, expected);
    }

    private static Object writable(YamlScalar cell) {
        if (!cell.isQuoted() && cell.text().matches("NULL|-?\\d+")) {
            return cell.text().equals("NULL") ? null : new LongWritable(Long.parseLong(cell.text()));
        }
        return new Text(cell.text());
    }

    GenericUDF newAdapter() throws ReflectiveOperationException {
        return (GenericUDF) Class.forName(function.className()).getConstructor().newInstance();
    }

    /** Sets an adapter up for this call, with only those arguments constant that have to be, or else all. */
    Bound bind(GenericUDF adapter, boolean allConstant) throws HiveException {
        ObjectInspector[] inspectors = new ObjectInspector[arguments.size()];
        for (int i = 0; i < inspectors.length; i++) {
            Object value = arguments.get(i);
            var type = value == null
                    ? TypeInfoFactory.voidTypeInfo
                    : value instanceof Text ? TypeInfoFactory.stringTypeInfo : TypeInfoFactory.longTypeInfo;
            inspectors[i] = allConstant || function.parameters().get(i).kind().isConstant()
                    ? PrimitiveObjectInspectorFactory.getPrimitiveWritableConstantObjectInspector(type, value)
                    : PrimitiveObjectInspectorFactory.getPrimitiveWritableObjectInspector(type);
        }
        ObjectInspector results = adapter.initialize(inspectors);
        DeferredObject[] row = arguments.stream().map(DeferredJavaObject::new).toArray(DeferredObject[]::new);
        return () -> {
            Object result = adapter.evaluate(row);
            return result == null || results.getCategory() == ObjectInspector.Category.PRIMITIVE
                    ? Objects.toString(result, null)
                    : SerDeUtils.getJSONString(result, results);
        };
    }

    @Override
    public String toString() {
        return function.sqlName() + arguments;
    }

    interface Bound {
        String result() throws HiveException;
    }
}
