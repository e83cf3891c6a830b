package dev.hitcube.benchmarks.functions;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/** {@code User-Agent} headers of common browsers, apps and crawlers. */
final class Headers {
    private static final String WEBKIT = " AppleWebKit/537.36 (KHTML, like Gecko) ";
    private static final String IPHONE =
            "Mozilla/5.0 (iPhone; CPU iPhone OS 17_# like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ";
    /** Each # stands for a number. */
    private static final List<String> FORMS = List.of(
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" + WEBKIT + "Chrome/#.0.#.# Safari/537.36",
            "Mozilla/5.0 (Linux; Android 14; SM-A#B)" + WEBKIT + "Chrome/#.0.#.# Mobile Safari/537.36",
            IPHONE + "Version/#.# Mobile/15E148 Safari/604.1",
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:#.0) Gecko/20100101 Firefox/#.#",
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64)" + WEBKIT + "Chrome/#.0.0.0 Safari/537.36 Edg/#.0.#.#",
            "Mozilla/5.0 (Linux; Android 13; SM-G#B)" + WEBKIT
                    + "SamsungBrowser/#.0 Chrome/#.0.0.0 Mobile Safari/537.36",
            IPHONE + "Mobile/15E148 [FBAN/FBIOS;FBAV/#.0.0.#;FBBV/#;FBDV/iPhone14,5;FBLC/cs_CZ]",
            "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html) Chrome/#.0.#.#");

    private static final Pattern NUMBER = Pattern.compile("#");

    private Headers() {}

    /** A few headers get most of the traffic. */
    static String popular(SplittableRandom random) {
        return unique(new SplittableRandom((int) Math.pow(5_000, random.nextDouble())));
    }

    static String unique(SplittableRandom random) {
        return NUMBER.matcher(FORMS.get(random.nextInt(FORMS.size())))
                .replaceAll(_ -> String.valueOf(random.nextInt(1, 1000)));
    }
}
