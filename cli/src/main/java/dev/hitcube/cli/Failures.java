package dev.hitcube.cli;

import dev.hitcube.reportgen.init.CannotStart;
import dev.hitcube.reportgen.load.InvalidProject;
import dev.hitcube.runner.Busy;
import dev.hitcube.runner.Failure;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever stops a command into a message and an exit status. */
final class Failures {
    static final int FAILED = 1;
    static final int MISTAKE = 2;

    /** EX_TEMPFAIL, which schedulers take as "try again later". */
    static final int BUSY = 75;

    private Failures() {}

    static int mistake(ParameterException e, String[] arguments) {
        CommandLine command = e.getCommandLine();
        PrintWriter err = command.getErr();
        if (arguments.length == 0) {
            command.usage(err);
            return MISTAKE;
        }
        // An argument in the wrong place is echoed, and may be a URL with a password.
        err.println(String.valueOf(e.getMessage()).replaceAll("(?i)(password=)[^;'\\s]+", "$1***"));
        UnmatchedArgumentException.printSuggestions(e, err);
        err.println("See " + command.getCommandSpec().qualifiedName() + " --help.");
        return MISTAKE;
    }

    static int failure(Exception e, CommandLine command, ParseResult parsed) {
        PrintWriter err = command.getErr();
        err.println(message(e));
        if (Main.environment(command.getCommandSpec()).containsKey("HITCUBE_DEBUG")) {
            e.printStackTrace(err);
        }
        if (e instanceof InvalidProject || e instanceof CannotStart) {
            return MISTAKE;
        }
        return e instanceof Busy ? BUSY : FAILED;
    }

    private static String message(Throwable e) {
        return switch (e) {
            case Failure _, InvalidProject _, CannotStart _ -> String.valueOf(e.getMessage());
            case UncheckedIOException _ -> message(Objects.requireNonNull(e.getCause()));
            case FileSystemException file -> message(Failure.of("Cannot use " + file.getFile(), file));
            case IOException io -> message(Failure.of("Cannot read or write a file", io));
            default -> "This is a fault in hitcube: " + e + "\nSet HITCUBE_DEBUG=1 to see where it happened.";
        };
    }
}
