package dev.hitcube.reportgen.init;

import dev.hitcube.core.time.TimeParser;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The ways of writing a time that are tried beside ISO 8601. Zone abbreviations are not: IST means three zones. */
final class TimeFormats {
    private static final Pattern HAS_YEAR_AND_MORE = Pattern.compile("(?=.{8,50}$).*(19|20)\\d\\d.*");
    private static final List<String> WHOLE = List.of(
            "dd/MMM/yyyy:HH:mm:ss Z",
            "'['dd/MMM/yyyy:HH:mm:ss Z']'",
            "yyyy-MM-dd:HH:mm:ss",
            "yyyyMMddHHmmss",
            "yyyyMMddHHmmssSSS",
            "EEE MMM ppd HH:mm:ss yyyy",
            "EEE MMM d HH:mm:ss yyyy",
            "EEE MMM d HH:mm:ss Z yyyy",
            "EEE MMM d HH:mm:ss 'UTC' yyyy",
            "yyyy-MM-dd HH:mm:ss[.SSSSSSSSS][.SSSSSS][.SSS] Z 'UTC'");
    private static final List<String> DATES = List.of(
            "yyyy-MM-dd",
            "yyyy/M/d",
            "yyyy.M.d",
            "yyyyMMdd",
            "d/MMM/yyyy",
            "d-MMM-yyyy",
            "d MMM yyyy",
            "d MMMM yyyy",
            "MMM d yyyy",
            "MMM d, yyyy",
            "MMMM d, yyyy",
            "EEE, d MMM yyyy",
            "EEE MMM d yyyy",
            "d.M.yyyy",
            "d. M. yyyy",
            "d/M/yyyy",
            "M/d/yyyy",
            "d-M-yyyy",
            "M-d-yyyy");
    private static final List<String> SEPARATORS = List.of(" ", ":", "'T'", ", ", " - ", "-", "_");
    private static final List<String> CLOCKS = List.of(
            "H:mm:ss", "H:mm:ss[.SSSSSSSSS][.SSSSSS][.SSS]", "H:mm:ss,SSS", "H:mm", "h:mm:ss a", "h:mm a", "HHmmss");
    private static final List<String> ZONES = List.of("", " Z", "Z", " XXX", "XXX", " 'GMT'", " 'UTC'");

    /** There are thousands, so they are made only once some text needs them. */
    private final Map<String, TimeParser> parsers = new LinkedHashMap<>();

    /** The formats that read at least one of some values which no built-in form reads, the usual ones first. */
    List<String> reading(List<String> values) {
        List<String> timeLike =
                values.stream().filter(HAS_YEAR_AND_MORE.asMatchPredicate()).toList();
        if (timeLike.isEmpty()) {
            return List.of();
        }
        if (parsers.isEmpty()) {
            all().forEach(format -> parsers.put(format, new TimeParser(List.of(format), ZoneOffset.UTC)));
        }
        List<String> probes = List.of(timeLike.get(0), timeLike.get(timeLike.size() / 2), timeLike.getLast());
        return parsers.entrySet().stream()
                .filter(entry -> probes.stream()
                        .anyMatch(
                                probe -> TimeGuess.isPlausible(entry.getValue().parse(probe))))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<String> all() {
        List<String> formats = new ArrayList<>(WHOLE);
        formats.addAll(DATES);
        for (String date : DATES) {
            for (String separator : SEPARATORS) {
                CLOCKS.forEach(clock -> ZONES.forEach(zone -> formats.add(date + separator + clock + zone)));
            }
        }
        return formats;
    }
}
