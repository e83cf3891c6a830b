package dev.hitcube.benchmarks.logs;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One visit: a few pages, each with a pageview and perhaps some events. */
final class Visit {
    private static final long FIRST_ID = 5_000_000_000L;
    private static final List<String> SERVICES = words("novinky novinky novinky sport sport zbozi");
    private static final List<String> SECTIONS =
            words("domaci zahranicni ekonomika kultura veda bydleni zdravi auto cestovani komentare");
    private static final List<String> TOPICS = words("rozpočet senát dálnice povodeň tenis biatlon úroky nájem důchod"
            + " lékař vlak letiště divadlo kniha výstava počítač sucho les řeka hrad pivo trenér rekord stávka mzda");
    private static final List<String> EVENTS = words("scroll scroll scroll scroll scroll scroll scroll scroll scroll"
            + " scroll scroll scroll click click click click click click search search purchase");
    private static final List<String> REFERRERS = List.of(
            "",
            "",
            "https://www.seznam.cz/",
            "https://www.seznam.cz/",
            "https://www.seznam.cz/",
            "https://www.google.cz/search?q=",
            "https://www.bing.com/search?q=",
            "https://m.facebook.com/",
            "https://forum.example.org/thread");
    private static final List<String> CAMPAIGNS =
            words("utm_source=google&utm_medium=cpc utm_source=weekly&utm_medium=email utm_source=x&utm_medium=social");
    private static final List<Page> PAGES =
            IntStream.range(0, 20_000).mapToObj(Visit::page).toList();

    private record Page(String section, String path, String title) {}

    private final Visitor visitor;
    private final SplittableRandom random;
    private final String service;

    Visit(Visitor visitor, SplittableRandom random) {
        this.visitor = visitor;
        this.random = random;
        this.service = oneOf(SERVICES, random);
    }

    static <T> T oneOf(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    List<Hit> hits(long start, long firstNumber) {
        List<Hit> hits = new ArrayList<>();
        String referrer = oneOf(REFERRERS, random);
        referrer += referrer.endsWith("=") ? encodedTopic() + "+" + encodedTopic() : "";
        String tags = random.nextInt(7) == 0 ? "?" + oneOf(CAMPAIGNS, random) + "&utm_campaign=" + encodedTopic() : "";
        long second = start;
        do {
            // A rank whose logarithm is uniform follows Zipf's law.
            Page page = PAGES.get((int) Math.pow(PAGES.size(), random.nextDouble()) - 1);
            String url = "https://www." + service + ".example" + page.path + tags;
            String action = "impress";
            do {
                long id = FIRST_ID + firstNumber + hits.size();
                hits.add(new Hit(id, second, service, json(id, second, action, page, url, referrer)));
                second += random.nextInt(1, 20);
                action = oneOf(EVENTS, random);
            } while (random.nextDouble() < 0.3);
            second += (long) (120 * random.nextExponential());
            referrer = url;
            tags = "";
        } while (random.nextDouble() < 0.64);
        return hits;
    }

    private String json(long id, long second, String action, Page page, String url, String referrer) {
        String query = action.equals("search") ? '"' + oneOf(TOPICS, random) + '"' : "null";
        return "{\"id\":\"" + id + "\",\"gsid\":\"" + visitor.id() + "\",\"action\":\"" + action + "\",\"url\":\"" + url
                + "\",\"query\":" + query + ",\"create_tst\":" + (second - random.nextInt(4)) + ",\"screate_tst\":"
                + second + ",\"ip\":\"" + visitor.address() + "\",\"data\":" + data(action, page)
                + ",\"http_headers\":" + headers(referrer) + "}";
    }

    private String data(String action, Page page) {
        String extra = switch (action) {
            case "click" ->
                ",\"target\":{\"box\":\"" + oneOf(SECTIONS, random) + "\",\"position\":" + random.nextInt(12) + "}";
            case "purchase" -> ",\"price\":\"" + random.nextInt(20, 3000) + "." + random.nextInt(10) + "0\"";
            default -> "";
        };
        return "{\"title\":\"" + page.title + "\",\"section\":\"" + page.section + "\",\"screen_w\":"
                + visitor.screen().width() + ",\"screen_h\":" + visitor.screen().height() + ",\"load_ms\":"
                + (int) Math.exp(random.nextGaussian(6.4, 0.75)) + ",\"variant\":\"" + visitor.variant()
                + "\",\"logged_in\":" + (visitor.id().charAt(0) < '4') + extra + "}";
    }

    private String headers(String referrer) {
        return "{\"host\":\"collect.portal.example\",\"user-agent\":\"" + visitor.agent() + "\",\"referer\":\""
                + referrer + "\",\"accept\":\"*/*\",\"accept-language\":\"" + visitor.language()
                + "\",\"accept-encoding\":\"gzip, deflate, br\",\"connection\":\"keep-alive\",\"cookie\":\""
                + visitor.cookie() + "\",\"x-request-id\":\"" + HexFormat.of().formatHex(Visitor.bytes(random, 20))
                + "\",\"x-forwarded-for\":\"" + visitor.address() + ", 10.1.2.3\"}";
    }

    private String encodedTopic() {
        return URLEncoder.encode(oneOf(TOPICS, random), UTF_8);
    }

    private static Page page(int number) {
        SplittableRandom random = new SplittableRandom(number);
        String section = oneOf(SECTIONS, random);
        String title = Stream.generate(() -> oneOf(TOPICS, random)).limit(4).collect(Collectors.joining(" "));
        String slug = Normalizer.normalize(title, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
        return new Page(
                section, "/" + section + "/clanek/" + slug.replace(' ', '-') + "-" + (10_000_000 + number), title);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
