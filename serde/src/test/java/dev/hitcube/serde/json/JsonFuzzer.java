package dev.hitcube.serde.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.hitcube.serde.JsonTable;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.io.Text;

/** What must hold for any lines. {@link SerDePropertiesTest} tries seeded ones, and serde/fuzz runs Jazzer. */
public final class JsonFuzzer {
    private static final String COLUMNS = "a:string,b:map<string,string>,c:array<struct<a:int,b:array<string>>>,"
            + "d:decimal(9,2),e:double,f:timestamp,g:uniontype<bigint,string,map<int,boolean>>,h:binary,"
            + "i:varchar(3),j:date,k:float,l:char(2),twin:string,bad:string";
    private static final String[] PROPERTIES = {
        "malformed.column=bad", "bad.values=null", "case.insensitive=false", "mapping.twin=c"
    };

    private JsonFuzzer() {}

    /** Each line is read twice, since a SerDe goes faster over keys that it has seen. */
    public static void fuzzerTestOneInput(byte[] input) throws SerDeException {
        JsonTable all = new JsonTable(COLUMNS, PROPERTIES);
        JsonTable one = new JsonTable(COLUMNS, PROPERTIES);
        JsonTable none = new JsonTable("bad:string", "malformed.column=bad");
        JsonTable written = new JsonTable(COLUMNS.replace("twin:string,", ""), PROPERTIES);
        for (String bytes : new String(input, ISO_8859_1).split("[\r\n]")) {
            Text line = new Text(bytes.getBytes(ISO_8859_1));
            String text = new String(line.copyBytes(), UTF_8).replaceAll("^[\\s\0\ufeff]+|[\\s\0\ufeff]+\\z", "");
            Map<String, String> members = text.isEmpty() ? Map.of() : NaiveJson.members(text);
            for (int pass = 0; pass < 2; pass++) {
                List<?> row = all.values(line);
                assertEquals(members == null ? text : null, row.getLast(), text);
                assertEquals(members == null ? new Text(text) : null, none.value("bad", line), text);
                assertEquals(all.column("c", line), one.column("c", line), text);
                if (members != null) {
                    String a = NaiveJson.text(members.get("a"));
                    assertEquals(a == null ? null : new Text(a), all.value("a", line), text);
                    assertEquals(NaiveJson.texts(members.get("b")), row.get(1), text);
                    assertEquals(NaiveJson.text(members.get("c")), row.get(row.size() - 2), text);
                }
            }
            assertEquals(written.row(line), written.row(written.copy(line)), text);
        }
    }
}
