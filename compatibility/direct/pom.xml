<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.hitcube</groupId>
    <artifactId>hitcube-compatibility</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>hitcube-compatibility-direct</artifactId>
  <description>Versions of Hive whose servers cannot be fetched: the unit tests, as compiled for 4.0.1, run on their classes</description>
  <packaging>pom</packaging>

  <modules>
    <module>hive41</module>
    <module>hive42</module>
  </modules>

  <properties>
    <root>${maven.multiModuleProjectDirectory}</root>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.hitcube</groupId>
      <artifactId>hitcube-serde</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.hitcube</groupId>
      <artifactId>hitcube-udf</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.hive</groupId>
      <artifactId>hive-exec</artifactId>
      <version>${hive.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <version>${hadoop.version}</version>
      <exclusions>
        <!-- Older than commons-csv needs. In the bundle, that has a relocated one of its own. -->
        <exclusion><groupId>commons-io</groupId><artifactId>commons-io</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <version>${hadoop.version}</version>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-failsafe-plugin</artifactId>
          <configuration>
            <argLine>--add-opens java.base/java.net=ALL-UNNAMED -XX:TieredStopAtLevel=1</argLine>
            <failIfNoTests>true</failIfNoTests>
          </configuration>
          <executions>
            <execution>
              <id>functions</id>
              <goals>
                <goal>integration-test</goal>
                <goal>verify</goal>
              </goals>
              <configuration>
                <workingDirectory>${root}/udf</workingDirectory>
                <testClassesDirectory>${root}/udf/target/test-classes</testClassesDirectory>
                <includes>
                  <include>**/*Test</include>
                </includes>
              </configuration>
            </execution>
            <execution>
              <id>serde</id>
              <goals>
                <goal>integration-test</goal>
                <goal>verify</goal>
              </goals>
              <configuration>
                <workingDirectory>${root}/serde</workingDirectory>
                <testClassesDirectory>${root}/serde/target/test-classes</testClassesDirectory>
                <includes>
                  <include>dev/hitcube/serde/*Test</include>
                  <include>dev/hitcube/serde/json/*Test</include>
                </includes>
              </configuration>
            </execution>
          </executions>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <id>one-it</id>
      <activation>
        <property>
          <name>it</name>
        </property>
      </activation>
      <properties>
        <skipITs>true</skipITs>
      </properties>
    </profile>
  </profiles>
</project>
