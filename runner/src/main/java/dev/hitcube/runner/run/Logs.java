package dev.hitcube.runner.run;

import dev.hitcube.core.folder.Contents;
import dev.hitcube.core.folder.Listing;
import dev.hitcube.reportgen.hiveql.Quoting;
import dev.hitcube.reportgen.model.Project;
import dev.hitcube.reportgen.plan.Days;
import dev.hitcube.reportgen.plan.Definitions;
import dev.hitcube.reportgen.plan.prepare.Folders;
import dev.hitcube.reportgen.plan.prepare.HitTable;
import dev.hitcube.runner.state.Share;
import dev.hitcube.runner.state.State;
import dev.hitcube.runner.state.Survey;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/** The log folders as they were when a command began, and what earlier scans found in them. */
final class Logs {
    final Folders folders;

    /** False for a view, whose rows may change without a sign. */
    final boolean hasFiles;

    private final NavigableMap<Long, Contents> listed;
    private final State state;
    private final String reading;

    Logs(Project project, NavigableMap<Long, Contents> listed, boolean hasFiles, State state) {
        this.folders = new Folders(project);
        this.listed = listed;
        this.hasFiles = hasFiles;
        this.state = state;
        this.reading = new Definitions(project).ofReading();
        state.surveys.entrySet().removeIf(survey -> !isCurrent(survey.getKey(), survey.getValue()));
    }

    /** Has the server list the files. None is opened. */
    static Logs list(Project project, Database database, State state) {
        String listing =
                database.ask(Folders.listing(project, database.deployment)).text(0);
        if (!listing.equals(Listing.NO_FILES)) {
            return new Logs(project, Listing.parse(listing), true, state);
        }
        String folder = new Folders(project).time(database.deployment, "starts", Quoting::identifier);
        Contents neverSeen = new Contents(1, ThreadLocalRandom.current().nextLong());
        NavigableMap<Long, Contents> listed = new TreeMap<>();
        database.session
                .rows("SELECT DISTINCT " + folder + " FROM " + HitTable.source(project))
                .forEach(row -> listed.put(row.number(0), neverSeen));
        return new Logs(project, listed, false, state);
    }

    /** The starts of the folders that have files. */
    NavigableSet<Long> listed() {
        return listed.navigableKeySet();
    }

    Optional<Contents> contents(long folder) {
        return Optional.ofNullable(listed.get(folder));
    }

    /** Empty for a folder that is new, or has changed since it was read. */
    Optional<Survey> survey(long folder) {
        return Optional.ofNullable(state.surveys.get(folder));
    }

    /** An empty survey for a scan to fill. A folder that came after the listing will be read again by the next run. */
    Survey newSurvey(long folder) {
        return new Survey(contents(folder).orElse(Contents.EMPTY), reading, new TreeMap<>(), new ArrayList<>());
    }

    /** The days that may have lines in a folder without a survey. */
    Days unread() {
        return Days.union(unsurveyed().map(folders::daysIn));
    }

    /** Of those, the days that such a folder stands for, and so most likely has lines of. */
    Days ofUnreadFolders() {
        return Days.union(unsurveyed().map(folders::daysOf));
    }

    /** The days that are known to have lines. */
    Days withLines() {
        return Days.of(state.surveys.values().stream().flatMap(survey -> survey.days().keySet().stream()));
    }

    /** By folder, as far as the surveys tell. */
    SortedMap<Long, Share> sharesOf(LocalDate day) {
        Folders.Range holding = folders.holding(new Days.Range(day, day));
        SortedMap<Long, Share> shares = new TreeMap<>();
        state.surveys.subMap(holding.first(), true, holding.last(), true).forEach((folder, survey) -> {
            if (survey.days().containsKey(day)) {
                shares.put(folder, survey.days().get(day));
            }
        });
        return shares;
    }

    /** The listed folders in the ranges that a rule gives for some days. */
    Stream<Long> listedIn(Days days, Function<Days.Range, Folders.Range> rule) {
        return days.ranges().stream()
                .map(rule)
                .filter(range -> range.first() <= range.last())
                .flatMap(range -> listed().subSet(range.first(), true, range.last(), true).stream())
                .distinct();
    }

    /** The fewest ranges that hold some folders, and no other that is listed. */
    List<Folders.Range> rangesOf(NavigableSet<Long> some) {
        List<Folders.Range> ranges = new ArrayList<>();
        for (long folder : some) {
            Long before = listed.lowerKey(folder);
            long first = before != null && some.contains(before)
                    ? ranges.removeLast().first()
                    : folder;
            ranges.add(new Folders.Range(first, folder));
        }
        return ranges;
    }

    private Stream<Long> unsurveyed() {
        return listed().stream().filter(folder -> survey(folder).isEmpty());
    }

    private boolean isCurrent(long folder, Survey survey) {
        return contents(folder).equals(Optional.of(survey.contents()))
                && survey.reading().equals(reading);
    }
}
