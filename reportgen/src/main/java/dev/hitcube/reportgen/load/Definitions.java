package dev.hitcube.reportgen.load;

import dev.hitcube.reportgen.expression.Mistake;
import dev.hitcube.reportgen.model.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;

/** Names that are defined in terms of each other, in any order. Each is read once, when it is first needed. */
final class Definitions {
    static final int MAX_CHAIN = 16;

    private final Map<String, Supplier<Expression>> readers = new LinkedHashMap<>();
    private final Map<String, Expression> values = new HashMap<>();
    private final Map<String, Integer> chainLengths = new HashMap<>();
    private final List<String> beingRead = new ArrayList<>();

    /** The first definition of a name stands. */
    void define(String name, Supplier<Expression> reader) {
        readers.putIfAbsent(name, reader);
    }

    boolean has(String name) {
        return readers.containsKey(name);
    }

    Set<String> names() {
        return readers.keySet();
    }

    /** @throws Mistake if the name depends on itself, or if its reader throws one */
    Expression get(String name) {
        if (beingRead.contains(name)) {
            List<String> circle = beingRead.subList(beingRead.indexOf(name), beingRead.size());
            throw new Mistake("'" + name + "' is defined by itself: " + String.join(" -> ", circle) + " -> " + name
                    + "; define one of them without the others");
        } else if (beingRead.size() + chainLengths.getOrDefault(name, 1) > MAX_CHAIN) {
            throw new Mistake("more than " + MAX_CHAIN + " definitions build on each other here; shorten the chain");
        }
        Expression value = values.get(name);
        if (value == null) {
            value = read(name);
        }
        if (!beingRead.isEmpty()) {
            chainLengths.merge(beingRead.getLast(), chainLengths.getOrDefault(name, 1) + 1, Math::max);
        }
        return value;
    }

    /** Reads what nothing has needed, so that its mistakes show too. These readers must not throw. */
    void readAll() {
        readers.keySet().stream().filter(name -> !values.containsKey(name)).forEach(this::read);
    }

    private Expression read(String name) {
        beingRead.add(name);
        try {
            Expression value = Objects.requireNonNull(readers.get(name), name).get();
            values.put(name, value);
            return value;
        } finally {
            beingRead.remove(name);
        }
    }
}
