package dev.hitcube.core.tally;

import dev.hitcube.core.spill.Bytes;
import java.nio.ByteBuffer;

/**
 * A row of UTF-8 texts, any of them NULL, packed into one array to serve as a hash key. One key is filled again for
 * each hit, so a map must store a {@link #copy}.
 */
public final class Key implements Comparable<Key> {
    private static final int NULL = -1;

    private ByteBuffer bytes;
    private int hash;

    /** Takes the fields of a key in turn. */
    public interface FieldReader {
        void text(int field, byte[] bytes, int offset, int length);

        void absent(int field);
    }

    public Key() {
        this(64);
    }

    private Key(int capacity) {
        bytes = ByteBuffer.allocate(capacity);
    }

    public Key clear() {
        bytes.clear();
        hash = 0;
        return this;
    }

    public Key add(byte[] text, int offset, int length) {
        room(Integer.BYTES + length).putInt(length).put(text, offset, length);
        return this;
    }

    public Key addNull() {
        room(Integer.BYTES).putInt(NULL);
        return this;
    }

    /** Reads a key that has fields alone. */
    public void readFields(FieldReader reader) {
        for (int at = 0, field = 0; at < size(); field++) {
            int length = bytes.getInt(at);
            at += Integer.BYTES;
            if (length == NULL) {
                reader.absent(field);
            } else {
                reader.text(field, bytes.array(), at, length);
                at += length;
            }
        }
    }

    /** Appends a number that is not a field. */
    Key addLong(long value) {
        room(Long.BYTES).putLong(value);
        return this;
    }

    long longAt(int offset) {
        return bytes.getLong(offset);
    }

    /** Appends what another key has from an offset on. */
    Key addAll(Key other, int offset) {
        return addRaw(other.array(), offset, other.size() - offset);
    }

    Key addRaw(byte[] packed, int offset, int length) {
        room(length).put(packed, offset, length);
        return this;
    }

    /** Appends the fields of another key, with NULL in place of those that are not kept. */
    Key addFields(Key other, boolean[] kept) {
        int at = 0;
        for (boolean keep : kept) {
            int size = Integer.BYTES + Math.max(0, other.bytes.getInt(at));
            if (keep) {
                addRaw(other.array(), at, size);
            } else {
                addNull();
            }
            at += size;
        }
        return this;
    }

    byte[] array() {
        return bytes.array();
    }

    int size() {
        return bytes.position();
    }

    Key copy() {
        Key copy = new Key(size()).addAll(this, 0);
        copy.hash = hash;
        return copy;
    }

    private ByteBuffer room(int more) {
        hash = 0;
        bytes = Bytes.withRoom(bytes, more);
        return bytes;
    }

    @Override
    public int hashCode() {
        if (hash == 0) {
            long mixed = size();
            int at = 0;
            for (; at + Long.BYTES <= size(); at += Long.BYTES) {
                mixed = mix(mixed ^ bytes.getLong(at));
            }
            for (; at < size(); at++) {
                mixed = mix(mixed ^ bytes.get(at));
            }
            hash = (int) mixed;
        }
        return hash;
    }

    private static long mix(long value) {
        long product = value * 0x9E3779B97F4A7C15L;
        return product ^ (product >>> 32);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Key && compareTo((Key) other) == 0;
    }

    /** Any fixed order will do: it keeps a {@code HashMap} quick when log text makes many hashes collide. */
    @Override
    public int compareTo(Key other) {
        int order = Integer.compare(size(), other.size());
        int at = 0;
        for (; order == 0 && at + Long.BYTES <= size(); at += Long.BYTES) {
            order = Long.compare(bytes.getLong(at), other.bytes.getLong(at));
        }
        for (; order == 0 && at < size(); at++) {
            order = Byte.compare(bytes.get(at), other.bytes.get(at));
        }
        return order;
    }
}
