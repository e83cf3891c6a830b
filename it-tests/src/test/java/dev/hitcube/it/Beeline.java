package dev.hitcube.it;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Real Beeline, in a process of its own. Results come on standard output as CSV with a header. */
public final class Beeline {
    private Beeline() {}

    public static Outcome run(String url, String password, Path script, String... options) {
        Path home = TestHive.newFolder("beeline");
        List<String> command = new ArrayList<>(List.of(
                Child.JAVA,
                "-XX:TieredStopAtLevel=1",
                "-Dstdout.encoding=UTF-8",
                "-Duser.home=" + home,
                "-Djline.terminal=jline.UnsupportedTerminal",
                "org.apache.hive.beeline.BeeLine",
                "-u",
                url,
                "-n",
                System.getProperty("user.name"),
                "-p",
                password,
                "--silent=true",
                "--outputformat=csv2",
                "-f",
                script.toAbsolutePath().toString()));
        command.addAll(List.of(options));
        try (Child beeline = Child.start(command, home, Map.of("CLASSPATH", System.getProperty("java.class.path")))) {
            return beeline.finish();
        }
    }
}
