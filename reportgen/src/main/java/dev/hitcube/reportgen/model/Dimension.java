package dev.hitcube.reportgen.model;

import java.util.List;

/** A named text that breaks reports down. Whatever its expression gives is read as text, and empty text as NULL. */
public sealed interface Dimension {
    String name();

    static List<String> names(List<Dimension> dimensions) {
        return dimensions.stream().map(Dimension::name).toList();
    }

    /** An expression over source columns and other dimensions. Rules are a call of {@code categorize}. */
    record Computed(String name, Expression value) implements Dimension {}

    /** One hit's value, given to every hit of its visit. The value itself refers to nothing per visit. */
    record PerVisit(String name, Pick pick, Expression value) implements Dimension {}

    /** {@code new} or {@code returning}. */
    record VisitorType(String name) implements Dimension {}

    /** Which hit of a visit gives the value. */
    enum Pick {
        FIRST_HIT,
        FIRST_PAGEVIEW,
        LAST_PAGEVIEW,
        FIRST_NOT_NULL,
        LAST_NOT_NULL
    }
}
