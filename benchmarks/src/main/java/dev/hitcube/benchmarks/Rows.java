package dev.hitcube.benchmarks;

import dev.hitcube.benchmarks.logs.Packing;
import dev.hitcube.benchmarks.reading.Decoder;
import dev.hitcube.benchmarks.reading.HeadlineAgainstDuckDb;
import dev.hitcube.benchmarks.reading.HeadlineAgainstHive;
import dev.hitcube.benchmarks.reading.HeadlineAgainstSpark;
import dev.hitcube.benchmarks.reading.SerDeContest;
import dev.hitcube.benchmarks.reports.Example;
import dev.hitcube.benchmarks.reports.FromPreparedDays;
import dev.hitcube.benchmarks.reports.Nightly;
import dev.hitcube.benchmarks.reports.Shapes;
import dev.hitcube.benchmarks.reports.TenReports;
import java.util.LinkedHashMap;
import java.util.Map;

/** Every row, in the order of a full run. */
final class Rows {
    private Rows() {}

    static Map<String, Row> byName() {
        Map<String, Row> rows = new LinkedHashMap<>();
        rows.put("decoder", new Decoder());
        rows.put("serde-read", SerDeContest.row("SerDeReads"));
        rows.put("serde-write", SerDeContest.row("SerDeWrites"));
        rows.put("url-param", bench -> bench.micro("functions.UrlParam"));
        rows.put("geoip", bench -> bench.micro("functions.GeoIp"));
        rows.put("categorize", bench -> bench.micro("functions.Categorize"));
        rows.put("user-agent", bench -> bench.micro("functions.UserAgent"));
        rows.put("headline-bzip2", new HeadlineAgainstHive(Packing.BZIP2));
        rows.put("headline-plain", new HeadlineAgainstHive(Packing.PLAIN));
        rows.put("headline-gzip", new HeadlineAgainstHive(Packing.GZIP));
        rows.put("headline-5min", new HeadlineAgainstHive(Packing.BZIP2_FIVE_MINUTES));
        rows.put("duckdb-bzip2", new HeadlineAgainstDuckDb(Packing.BZIP2));
        rows.put("duckdb-plain", new HeadlineAgainstDuckDb(Packing.PLAIN));
        rows.put("spark-bzip2", new HeadlineAgainstSpark());
        rows.put("ten-reports", new TenReports());
        rows.put("cube", FromPreparedDays.CUBE);
        rows.put("funnel", FromPreparedDays.FUNNEL);
        rows.put("nightly", new Nightly());
        rows.put("example", new Example());
        rows.put("shapes", new Shapes());
        return rows;
    }
}
