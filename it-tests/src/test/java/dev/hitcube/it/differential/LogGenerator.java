package dev.hitcube.it.differential;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.hitcube.it.differential.Layout.Folder;
import dev.hitcube.it.differential.LogFile.Line;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Makes small logs that crowd around the moments, gaps and values where mistakes are likely. */
final class LogGenerator {
    private static final List<String> PATHS =
            List.of("/", "/", "/cart", "/p/1", "/p/2", "/p/10", "/news/home/a", "/news/world/b", "/About", "/about");
    private static final List<String> ACTIONS = List.of("impress", "impress", "impress", "click", "purchase");
    private static final List<String> COLORS = List.of("red", "red", "blue", "green", "Red", "red ", "");
    private static final List<String> LABELS = List.of(
            "(other)",
            "NULL",
            "\\N",
            "a+b",
            "it's; ${x}",
            "žluť",
            "two\nlines",
            "tab\t\"\\",
            "\u0001",
            "=1+1",
            "007",
            "7",
            " ",
            "",
            "😀",
            "～",
            "<b>");
    private static final List<String> PRICES = List.of(
            "1",
            "0",
            "0.1",
            "0.2",
            "19.90",
            "-4.25",
            "1e3",
            "0.0000005",
            "2.1234564",
            "123456789.123456",
            "",
            "free",
            "12abc",
            "1,5",
            "-",
            ".",
            "1e",
            "0x1F",
            "Infinity",
            "NaN");
    private static final List<String> WIDTHS = List.of("320", "767.5", "768", "1920", "wide");
    private static final List<String> UNUSABLE_LINES = List.of(
            "{\"id\":\"cut", "not JSON", "{\"id\":\"a\"}{\"id\":\"b\"}", "[1]", "{\"id\":\"no time\",\"gsid\":\"v1\"}");

    private static final DateTimeFormatter LOCAL_TIME =
            DateTimeFormatter.ofPattern(Settings.TIME_FORMAT, Locale.ROOT).withZone(ZoneId.of(Settings.TIME_ZONE));

    private final Dice dice;
    private final Settings settings;
    private final int crowd;
    private final List<Integer> ids;
    private final Set<Instant> timesWithoutId = new HashSet<>();
    private final Map<Folder, List<Line>> folders = new LinkedHashMap<>();
    private int hits;

    /** With a crowd of 1, a day has about a hundred hits. */
    LogGenerator(Dice dice, Settings settings, int crowd) {
        this.crowd = crowd;
        this.dice = dice;
        this.settings = settings;
        this.ids = dice.shuffled(IntStream.range(0, 5000 * crowd).boxed().toList());
    }

    /** Logs of a few days around the given one, and of some days further off, in order of time. */
    List<LogFile> around(LocalDate day) {
        List<Integer> offsets = new ArrayList<>(List.of(-1, 0, 1));
        offsets.addAll(dice.some(2, 3, List.of(-9, -7, -4, -3, -2, 2, 3, 5, 8)));
        offsets.sort(null);
        for (int offset : offsets) {
            Instant midnight = settings.calendar().midnight(day.plusDays(offset));
            crowdAround(midnight);
            crowdAround(offset == 0 ? midnight.plus(Duration.ofMinutes(150)) : anotherMoment(midnight));
        }
        return files();
    }

    private Instant anotherMoment(Instant midnight) {
        Instant moment = midnight.plus(Duration.ofHours(dice.between(1, 23)));
        return dice.oneIn(2) ? moment.truncatedTo(ChronoUnit.DAYS) : moment;
    }

    private void crowdAround(Instant moment) {
        for (int walks = crowd * dice.between(8, 16); walks > 0; walks--) {
            String visitor = dice.oneIn(10) ? dice.pick(Arrays.asList(null, "")) : visitor();
            Instant time = dice.oneIn(5) ? moment : moment.plusSeconds(dice.between(-3000, 1200));
            String site = site();
            for (int steps = dice.between(1, 9); steps > 0; steps--) {
                site = dice.oneIn(12) ? site() : site;
                file(event(time, visitor, site));
                time = time.plus(gap());
            }
        }
    }

    private String visitor() {
        return dice.oneIn(8)
                ? dice.pick(List.of("V1", "v1 ", "ž", "null"))
                : "v" + dice.between(1, dice.between(1, 40 * crowd));
    }

    private @Nullable String site() {
        return !settings.layout().namesSite() && dice.oneIn(8) ? null : dice.pick(List.of("news", "news", "shop"));
    }

    private Duration gap() {
        return switch (dice.between(1, 14)) {
            case 1, 2, 3 -> Duration.ZERO;
            case 4 -> settings.timeout();
            case 5 -> settings.timeout().plus(settings.tick());
            case 6 -> settings.tick().multipliedBy(dice.between(1, 999));
            default -> Duration.ofSeconds(dice.between(1, 240));
        };
    }

    private Event event(Instant time, @Nullable String visitor, @Nullable String site) {
        Map<String, String> data = new TreeMap<>();
        Map<String, List<String>> choices =
                new TreeMap<>(Map.of("color", COLORS, "label", LABELS, "price", PRICES, "width", WIDTHS));
        choices.forEach((key, values) -> {
            if (!dice.oneIn(3)) {
                data.put(key, dice.pick(values));
            }
        });
        if (site != null) {
            data.put("site", site);
        }
        if (dice.oneIn(15)) {
            data.put("bot", "yes");
        }
        // What breaks a tie in both time and id is the product's own affair, so no two events have one.
        String id = dice.oneIn(15) && timesWithoutId.add(time) ? null : String.valueOf(ids.get(hits++));
        String path = dice.oneIn(15) ? null : dice.pick(PATHS);
        String campaign = path != null && dice.oneIn(4) ? dice.pick(List.of("spring", "sale")) : null;
        return new Event(time, id, visitor, site, dice.pick(ACTIONS), path, campaign, data);
    }

    /** Files an event, at times twice or in a neighbouring folder, and at times with a bad line beside it. */
    private void file(Event event) {
        for (int copies = dice.oneIn(12) ? 2 : 1; copies > 0; copies--) {
            Folder folder = settings.layout().folder(event.time().plus(delay()), event.site());
            List<Line> lines = folders.computeIfAbsent(folder, _ -> new ArrayList<>());
            lines.add(new Line(json(event), event));
            dice.sometimes(40, UNUSABLE_LINES).ifPresent(text -> lines.add(new Line(text, null)));
        }
    }

    private Duration delay() {
        if (!dice.oneIn(12)) {
            return Duration.ZERO;
        }
        Duration delay = settings.late().plusMinutes(dice.pick(List.of(0, 0, 30)));
        return dice.oneIn(3) ? delay.negated() : delay;
    }

    private String json(Event event) {
        ObjectNode line = JsonNodeFactory.instance.objectNode();
        line.put("id", event.id()).put("gsid", event.visitor()).put("action", event.action());
        if (event.path() != null) {
            String tags = "?utm_source=letter&utm_medium=email&utm_campaign=" + event.campaign();
            line.put("url", "https://example.com" + event.path() + (event.campaign() == null ? "" : tags));
        }
        switch (settings.timeStyle()) {
            case MILLISECONDS -> line.put("screate_tst", event.time().toEpochMilli());
            case SECONDS -> line.put("screate_tst", event.time().getEpochSecond());
            case LOCAL_TEXT -> line.put("timestamp", LOCAL_TIME.format(event.time()));
            case ISO_TEXT, TIMESTAMP -> {
                ZoneOffset offset = ZoneOffset.ofHours(dice.pick(List.of(0, 2, -8)));
                line.put(
                        "timestamp",
                        DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
                                event.time().atOffset(offset)));
            }
        }
        ObjectNode data = line.putObject("data");
        event.data().forEach(data::put);
        String price = event.data().get("price");
        if (NaiveMetric.number(price) != null && dice.oneIn(2)) {
            data.putRawValue("price", new RawValue(price));
        }
        return line.toString();
    }

    private List<LogFile> files() {
        List<LogFile> files = new ArrayList<>();
        folders.forEach((folder, lines) -> {
            int size = crowd * dice.between(30, 120);
            for (int from = 0; from < lines.size(); from += size) {
                String name = "hits-" + files.size() + dice.pick(List.of(".json", ".json.gz", ".json.bz2"));
                files.add(new LogFile(
                        folder, name, dice.shuffled(lines.subList(from, Math.min(from + size, lines.size())))));
            }
        });
        return files;
    }
}
