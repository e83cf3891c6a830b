package dev.hitcube.benchmarks.logs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Logs that differ from ordinary ones in one way each, written into {@code date=} folders. */
public enum Shape {
    ORDINARY(1_000_000),
    SMALL(1_000),
    LONG_URLS(100_000),
    WIDE_MAPS(100_000),
    NON_ASCII_TEXT(1_000_000),
    NO_PAGE_TWICE(1_000_000),
    NO_VISITOR_TWICE(1_000_000),
    ONE_VISITOR(1_000_000),
    TEN_THOUSAND_FILES(1_000_000),
    HALF_A_YEAR(1_000_000);

    private static final LocalDate FIRST_DAY = LocalDate.of(2024, 1, 1);
    private static final String[] ACTIONS = "impress impress impress impress click click purchase".split(" ", -1);
    private static final String PARAMETERS = numbered(200, "p%d=some%%20value%%2Fof+it&");
    private static final String KEYS = numbered(300, "\"key_%d\":\"some value\",");

    public final int hits;

    Shape(int hits) {
        this.hits = hits;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    public void write(Path folder) throws IOException {
        int days = this == HALF_A_YEAR ? 182 : 1;
        int files = this == TEN_THOUSAND_FILES ? 10_000 : Math.max(days, 10);
        SplittableRandom random = new SplittableRandom(1);
        long start = FIRST_DAY.atStartOfDay().toEpochSecond(ZoneOffset.UTC);
        for (int file = 0, hit = 0; file < files; file++) {
            Path day = Files.createDirectories(folder.resolve("date=" + FIRST_DAY.plusDays(file * days / files)));
            try (Writer log = Files.newBufferedWriter(day.resolve(file + ".json"))) {
                for (; hit < (file + 1L) * hits / files; hit++) {
                    log.write(line(hit, start + 86_400L * days * hit / hits, random));
                }
            }
        }
    }

    private String line(int hit, long second, SplittableRandom random) {
        int visitor =
                this == ONE_VISITOR ? 0 : this == NO_VISITOR_TWICE ? hit : (hit / 8 + random.nextInt(20)) % 80_000;
        int page = this == NO_PAGE_TWICE ? hit : (int) Math.pow(5_000, random.nextDouble());
        String word = (this == NON_ASCII_TEXT ? "příliš-新闻-😀-" : "news-") + page % 20;
        return "{\"id\":\"" + hit + "\",\"gsid\":\"" + Long.toHexString(visitor * 0x9E3779B97F4A7C15L)
                + "\",\"action\":\"" + ACTIONS[random.nextInt(ACTIONS.length)]
                + "\",\"url\":\"https://www.portal.example/" + (this == NON_ASCII_TEXT ? word : "a") + "/" + page + "?"
                + (this == LONG_URLS ? PARAMETERS : "") + "topic=" + URLEncoder.encode(word, UTF_8)
                + "\",\"screate_tst\":" + second + ",\"data\":{" + (this == WIDE_MAPS ? KEYS : "") + "\"section\":\""
                + word.replace("ř", "\\u0159") + "\",\"load_ms\":" + random.nextInt(3_000)
                + "},\"http_headers\":{\"user-agent\":\"Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/"
                + (100 + visitor % 30) + ".0\",\"referer\":\"https://www.google.com/search?q=" + word
                + "\",\"x-forwarded-for\":\"203.0.113." + visitor % 256 + "\"}}\n";
    }

    private static String numbered(int count, String format) {
        return IntStream.range(0, count)
                .mapToObj(i -> String.format(Locale.ROOT, format, i))
                .collect(joining());
    }
}
