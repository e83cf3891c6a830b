package dev.hitcube.runner;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** Something that stops a command, with a message fit to show to the user. */
public class Failure extends RuntimeException {
    public Failure(String message) {
        super(message);
    }

    public Failure(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** As in "Cannot write out/a.csv: permission denied". The commonest file exceptions name only the file. */
    public static Failure of(String action, IOException e) {
        return new Failure(action + ": " + reason(e), e);
    }

    private static @Nullable String reason(IOException e) {
        return switch (e) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileAlreadyExistsException _ -> e.getMessage() + " is a file, not a folder";
            case CharacterCodingException _ -> "it is not UTF-8 text";
            default -> e.getMessage();
        };
    }
}
