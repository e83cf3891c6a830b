package dev.hitcube.it.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hitcube.it.Child;
import dev.hitcube.it.Cli;
import dev.hitcube.it.Outcome;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The command line, as a process of its own, against a HiveServer2 4.0.1 in a realm of Hadoop's MiniKdc. */
@Tag("kerberos")
class KerberosIT {
    private static final String PRINCIPAL = ";principal=hive/localhost@EXAMPLE.COM";
    private static Daemon realm;

    @BeforeAll
    static void start() throws IOException {
        realm = new Daemon("cluster", Daemon.java(8), "dev.hitcube.compatibility.Realm");
    }

    @AfterAll
    static void stop() {
        realm.close();
    }

    @Test
    void logsInFromTheTicketCache() {
        assertThat(whoAmI(PRINCIPAL, "tickets").succeeded().out()).isEqualTo("user,host\nanalyst,a.example\n");
    }

    @Test
    void saysThatThereIsNoTicket() {
        assertThat(whoAmI(PRINCIPAL, "absent").exited(1).err()).contains("kinit");
    }

    @Test
    void saysThatTheUrlLacksThePrincipal() {
        assertThat(whoAmI("", "tickets").exited(1).err()).contains(";principal=");
    }

    @Test
    void saysThatThePrincipalIsWrong() {
        assertThat(whoAmI(";principal=hdfs/localhost@EXAMPLE.COM", "tickets")
                        .exited(1)
                        .err())
                .contains("Check the URL's host and principal");
    }

    private static Outcome whoAmI(String urlOptions, String cache) {
        Cli sql = Cli.reportgen("sql", "--jdbc", realm.jdbcUrl() + urlOptions, "--format", "csv")
                .with("-e", "SELECT logged_in_user() AS `user`, url_host('http://A.example/') AS host")
                .environment("KRB5_CONFIG", realm.folder().resolve("krb5.conf").toString())
                .environment("KRB5CCNAME", "FILE:" + realm.folder().resolve(cache));
        try (Child process = sql.start(realm.folder())) {
            return process.finish();
        }
    }
}
