package dev.hitcube.core.spill;

import java.nio.ByteBuffer;

/** A record that is being written, in the byte order of a {@link ByteBuffer}. It grows as needed. */
public final class Bytes {
    private ByteBuffer bytes = ByteBuffer.allocate(256);

    public void clear() {
        bytes.clear();
    }

    public void addFlag(boolean flag) {
        room(1).put((byte) (flag ? 1 : 0));
    }

    public void addLong(long value) {
        room(Long.BYTES).putLong(value);
    }

    /** Adds the length, as an {@code int}, and then the bytes. */
    public void addSized(byte[] more, int length) {
        room(Integer.BYTES + length).putInt(length).put(more, 0, length);
    }

    public byte[] array() {
        return bytes.array();
    }

    public int size() {
        return bytes.position();
    }

    /** This buffer, or a larger one that takes over what was written to it. */
    public static ByteBuffer withRoom(ByteBuffer bytes, int more) {
        if (bytes.remaining() >= more) {
            return bytes;
        }
        bytes.flip();
        return ByteBuffer.allocate(2 * (bytes.limit() + more)).put(bytes);
    }

    private ByteBuffer room(int more) {
        bytes = withRoom(bytes, more);
        return bytes;
    }
}
