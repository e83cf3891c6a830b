package dev.hitcube.benchmarks;

import java.util.Locale;

/** The results, as a Markdown table on standard output. */
public final class Results {
    private Results() {}

    static void printHeading() {
        print("work", "program", "time", "time / hitcube's");
        print("---", "---", "---", "---");
    }

    public static void print(String work, String program, String time, String ratio) {
        System.out.println("| " + String.join(" | ", work, program, time, ratio) + " |");
    }

    static String seconds(double wall, double cpu) {
        return String.format(Locale.ROOT, "%.2f s (CPU %.1f s)", wall, cpu);
    }

    static String ratio(double peer, double hitcube) {
        return String.format(Locale.ROOT, "%.2fx", peer / hitcube);
    }
}
