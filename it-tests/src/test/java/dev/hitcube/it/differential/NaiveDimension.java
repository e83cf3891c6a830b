package dev.hitcube.it.differential;

import dev.hitcube.it.differential.Hit.Visit;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A dimension said twice: as a project defines it, and in Java.
 *
 * @param yaml null for one that needs no definition
 */
record NaiveDimension(String name, @Nullable Object yaml, Function<Hit, @Nullable String> meaning) {
    static final NaiveDimension PAGE =
            new NaiveDimension("page", null, hit -> hit.event().path());
    static final NaiveDimension ACTION =
            new NaiveDimension("action", null, hit -> hit.event().action());
    static final NaiveDimension VISITOR =
            new NaiveDimension("gsid", null, hit -> hit.event().visitor());
    static final NaiveDimension COLOR = new NaiveDimension("color", "data['color']", hit -> hit.data("color"));
    static final NaiveDimension LABEL = new NaiveDimension("label", "data['label']", hit -> hit.data("label"));
    static final NaiveDimension SECTION_1 = new NaiveDimension("section_1", null, hit -> section(hit, false));
    static final NaiveDimension SECTION = new NaiveDimension(
            "section",
            Map.of(
                    "from",
                    "page",
                    "tree",
                    Map.of("News", Map.of("match", "^/news/", "children", Map.of("Home", "/home/")), "Shop", "^/p/")),
            hit -> section(hit, true));
    static final NaiveDimension SIZE = new NaiveDimension(
            "screen",
            Map.of("from", "data['width']", "ranges", Map.of("Small", "..768", "Large", "768.."), "else", "Unknown"),
            NaiveDimension::screen);
    static final NaiveDimension FIRST_COLOR =
            perVisit("first_color", Map.of("first", "color"), visit -> first(values(visit, "color")));
    static final NaiveDimension LAST_LABEL =
            perVisit("last_label", Map.of("last", "data['label']"), visit -> last(values(visit, "label")));
    static final NaiveDimension ENTRY_PAGE = perVisit("entry_page", null, visit -> first(pages(visit)));
    static final NaiveDimension EXIT_PAGE = perVisit("exit_page", null, visit -> last(pages(visit)));
    static final NaiveDimension CAMPAIGN =
            perVisit("campaign", null, visit -> visit.events().get(0).campaign());
    static final NaiveDimension VISITOR_TYPE =
            perVisit("visitor_type", null, visit -> visit.returning() ? "returning" : "new");
    static final NaiveDimension CHANGED_COLOR = new NaiveDimension(
            "changed_color",
            "CASE WHEN color = first_color THEN 'no' WHEN color <> first_color THEN 'yes' END",
            hit -> COLOR.of(hit) == null || FIRST_COLOR.of(hit) == null
                    ? null
                    : COLOR.is(FIRST_COLOR.of(hit), hit) ? "no" : "yes");

    // These are named like keywords, or like columns of the generated queries, and some are not text.
    static final NaiveDimension IS_RED = new NaiveDimension(
            "order", "color = 'red'", hit -> COLOR.of(hit) == null ? null : String.valueOf(COLOR.is("red", hit)));
    static final NaiveDimension PAGE_LENGTH = new NaiveDimension(
            "starts",
            "length(page)",
            hit -> PAGE.of(hit) == null ? null : String.valueOf(PAGE.of(hit).length()));
    static final NaiveDimension CONSTANT = new NaiveDimension("visitor", "'someone'", hit -> "someone");
    static final NaiveDimension SITE = new NaiveDimension("time_ms", "data['site']", hit -> hit.data("site"));
    static final NaiveDimension LAST_COLOR =
            perVisit("visit_id", Map.of("last", "color"), visit -> last(values(visit, "color")));

    static final List<NaiveDimension> PER_HIT =
            List.of(PAGE, ACTION, VISITOR, COLOR, LABEL, SECTION, SECTION_1, SIZE, IS_RED, PAGE_LENGTH, CONSTANT, SITE);
    static final List<NaiveDimension> ALL = Stream.concat(
                    PER_HIT.stream(),
                    Stream.of(
                            FIRST_COLOR,
                            LAST_COLOR,
                            LAST_LABEL,
                            ENTRY_PAGE,
                            EXIT_PAGE,
                            CAMPAIGN,
                            VISITOR_TYPE,
                            CHANGED_COLOR))
            .toList();

    @Nullable
    String of(Hit hit) {
        String value = meaning.apply(hit);
        return "".equals(value) ? null : value;
    }

    boolean is(String value, Hit hit) {
        return value.equals(of(hit));
    }

    static List<@Nullable String> valuesOf(List<NaiveDimension> dimensions, Hit hit) {
        return dimensions.stream().map(dimension -> dimension.of(hit)).toList();
    }

    static List<String> names(List<NaiveDimension> dimensions) {
        return dimensions.stream().map(NaiveDimension::name).toList();
    }

    private static NaiveDimension perVisit(String name, @Nullable Object yaml, Function<Visit, @Nullable String> of) {
        return new NaiveDimension(name, yaml, hit -> hit.visit() == null ? null : of.apply(hit.visit()));
    }

    private static @Nullable String section(Hit hit, boolean whole) {
        String path = Objects.requireNonNullElse(hit.event().path(), "");
        if (path.startsWith("/news/")) {
            return whole && path.contains("/home/") ? "News > Home" : "News";
        }
        return path.startsWith("/p/") ? "Shop" : null;
    }

    private static @Nullable String screen(Hit hit) {
        if (hit.data("width") == null) {
            return null;
        }
        BigDecimal width = NaiveMetric.number(hit.data("width"));
        return width == null ? "Unknown" : width.doubleValue() < 768 ? "Small" : "Large";
    }

    private static List<@Nullable String> values(Visit visit, String key) {
        return visit.events().stream()
                .map(event -> event.data().get(key))
                .filter(value -> value != null && !value.isEmpty())
                .toList();
    }

    private static List<@Nullable String> pages(Visit visit) {
        return visit.pageviews().stream().map(Event::path).toList();
    }

    private static @Nullable String first(List<@Nullable String> values) {
        return values.isEmpty() ? null : values.get(0);
    }

    private static @Nullable String last(List<@Nullable String> values) {
        return values.isEmpty() ? null : values.getLast();
    }
}
