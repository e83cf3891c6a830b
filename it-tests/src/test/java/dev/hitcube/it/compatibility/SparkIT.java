package dev.hitcube.it.compatibility;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Tag;

/** Spark SQL 3.5 with its built-in Hive 2.3, on two threads, in a zone other than UTC. */
@Tag("spark")
class SparkIT extends JarSuite {
    private final HttpClient client = HttpClient.newHttpClient();
    private Daemon spark;

    @Override
    void start() throws IOException {
        spark = new Daemon(
                "spark",
                Daemon.java(17),
                "--add-opens=java.base/java.lang.invoke=ALL-UNNAMED",
                "--add-opens=java.base/java.net=ALL-UNNAMED",
                "--add-opens=java.base/java.nio=ALL-UNNAMED",
                "--add-opens=java.base/java.util=ALL-UNNAMED",
                "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
                "--add-opens=java.base/sun.util.calendar=ALL-UNNAMED",
                "-Duser.timezone=America/Los_Angeles",
                "dev.hitcube.compatibility.SparkSql");
    }

    @AfterAll
    void stop() {
        spark.close();
    }

    @Override
    List<List<String>> rows(String statement) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + spark.port()))
                .timeout(Duration.ofMinutes(10))
                .POST(HttpRequest.BodyPublishers.ofString(statement))
                .build();
        try {
            HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
            if (response.statusCode() != 200) {
                throw new IllegalStateException(response.body());
            }
            return new ObjectMapper().readValue(response.body(), new TypeReference<>() {});
        } catch (IOException | InterruptedException e) {
            throw new AssertionError("Spark did not answer", e);
        }
    }

    @Override
    List<String> manyTasks() {
        return List.of("spark.sql.adaptive.enabled=false");
    }

    @Override
    String fileOfRow() {
        return "input_file_name()";
    }
}
