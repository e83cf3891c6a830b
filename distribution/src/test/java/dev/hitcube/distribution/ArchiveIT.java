package dev.hitcube.distribution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive as a new user meets it: unpacked in a path with a space, and called through a link from elsewhere. */
class ArchiveIT {
    private static final String VERSION = System.getProperty("hitcube.version");
    private static final Path FOLDER = Path.of("target", "my apps").toAbsolutePath();
    private static final Path HOME = FOLDER.resolve("hitcube-" + VERSION);

    @TempDir
    static Path elsewhere;

    @BeforeAll
    static void unpack() throws Exception {
        shell("""
                rm -rf "$FOLDER" && mkdir "$FOLDER" && tar -xzf "$FOLDER"/../hitcube-*.tar.gz -C "$FOLDER"
                ln -s "$HITCUBE"/bin/reportgen link && ln -s link reportgen
                """);
        program("path/mvn", "echo Maven was called; exit 1");
    }

    @Test
    void holdsWhatAClusterNeedsAndNoState() {
        assertThat(HOME.resolve("hitcube-hive.jar")).isNotEmptyFile();
        assertThat(HOME.resolve("ddl/hit.hql")).isNotEmptyFile();
        assertThat(HOME.resolve("LICENSE")).isNotEmptyFile();
        assertThat(HOME.resolve("examples/movies/.hitcube")).doesNotExist();
    }

    @Test
    void runsHiveWithoutMavenOrALocale() throws Exception {
        assertThat(shell("./reportgen sql --format csv -e \"SELECT url_param('/?q=%C5%BE', 'q') AS q\""))
                .endsWith("\nq\nž\n");
    }

    @Test
    void runsAnExample() throws Exception {
        shell("cp -R \"$HITCUBE\"/examples/movies 'my movies' && ./reportgen run 'my movies'");

        assertThat(elsewhere.resolve("my movies/out")).isDirectoryContaining("glob:**.csv");
        assertThat(elsewhere.resolve("my movies/out/index.html")).isNotEmptyFile();
    }

    @Test
    void namesItsVersion() throws Exception {
        assertThat(shell("./reportgen --version")).isEqualTo("hitcube " + VERSION + "\n");
    }

    @Test
    void completesCommandsAndOptions() throws Exception {
        String completions = shell("""
                source <(./reportgen completion)
                offer() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMP_LINE="$*"; _complete_reportgen 2>/dev/null; echo "${COMPREPLY[*]}"; }
                offer reportgen ch
                offer reportgen sql --jd
                """);

        assertThat(completions.lines().map(String::strip)).containsExactly("check", "--jdbc");
    }

    @Test
    void saysWhenJavaIsTooOld() throws Exception {
        program("java8/bin/java", "echo 'openjdk version \"1.8.0_412\"' >&2");

        assertThat(shell("! JAVA_HOME=$PWD/java8 ./reportgen --version"))
                .contains("hitcube needs Java 25", "is Java 8", "JAVA_HOME");
    }

    private static void program(String name, String body) throws IOException {
        Path file = elsewhere.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    /** What a script writes, in an environment as bare as cron's. The script must succeed. */
    private static String shell(String script) throws IOException, InterruptedException {
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", script)
                .directory(elsewhere.toFile())
                .redirectErrorStream(true);
        bash.environment().clear();
        bash.environment().put("PATH", elsewhere.resolve("path") + ":/usr/bin:/bin");
        bash.environment().put("JAVA_HOME", System.getProperty("java.home"));
        bash.environment().put("FOLDER", FOLDER.toString());
        bash.environment().put("HITCUBE", HOME.toString());
        Process process = bash.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
