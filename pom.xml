<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.groundline</groupId>
  <artifactId>groundline</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>

  <name>Groundline</name>
  <description>A visual scene editor and runtime for 2D games with depth.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <modules>
    <module>key-processor</module>
    <module>shared-model</module>
    <module>desugar</module>
    <module>authoring</module>
    <module>runtime</module>
    <module>desktop</module>
    <module>pipeline</module>
    <module>editor</module>
    <module>cli</module>
    <module>web</module>
    <module>benchmarks</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2027-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Files from outside the project. Tests that need them are skipped where they are absent. -->
    <groundline.samples>${maven.multiModuleProjectDirectory}/../shared/samples</groundline.samples>

    <gdx.version>1.14.2</gdx.version>
    <ikonli.version>12.4.0</ikonli.version>
    <javafx.version>21.0.12</javafx.version>
    <!-- Later JavaFX natives for Linux on Arm need glibc 2.38, which Debian 12 lacks. -->
    <javafx.linux-arm.version>21.0.1</javafx.linux-arm.version>
    <!-- libGDX asks for 3.3.3, which does not know the JNI of Java 24 and later. -->
    <lwjgl.version>3.4.3</lwjgl.version>
    <record-builder.version>47</record-builder.version>
    <testfx.version>4.0.18</testfx.version>
    <twelvemonkeys.version>3.13.1</twelvemonkeys.version>
    <webp-decoder.version>1.3.0</webp-decoder.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <scope>import</scope>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>${lwjgl.version}</version>
        <scope>import</scope>
        <type>pom</type>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-base</artifactId>
        <version>${javafx.version}</version>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-graphics</artifactId>
        <version>${javafx.version}</version>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-controls</artifactId>
        <version>${javafx.version}</version>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-base</artifactId>
        <version>${javafx.linux-arm.version}</version>
        <classifier>linux-aarch64</classifier>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-graphics</artifactId>
        <version>${javafx.linux-arm.version}</version>
        <classifier>linux-aarch64</classifier>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-controls</artifactId>
        <version>${javafx.linux-arm.version}</version>
        <classifier>linux-aarch64</classifier>
      </dependency>
      <dependency>
        <groupId>org.openjfx</groupId>
        <artifactId>javafx-fxml</artifactId>
        <version>${javafx.linux-arm.version}</version>
        <classifier>linux-aarch64</classifier>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.13.0</version>
        <configuration>
          <annotationProcessorPaths>
            <path>
              <groupId>io.soabase.record-builder</groupId>
              <artifactId>record-builder-processor</artifactId>
              <version>${record-builder.version}</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs>
            <!-- Plain concatenation starts faster than invokedynamic, and commands are short-lived. -->
            <arg>-XDstringConcat=inline</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <version>3.5.2</version>
        <configuration>
          <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
          <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
          <environmentVariables>
            <!-- Java takes the encoding of file names from the locale, and tests name files with accents. -->
            <LC_ALL>C.UTF-8</LC_ALL>
          </environmentVariables>
          <systemPropertyVariables>
            <groundline.root>${maven.multiModuleProjectDirectory}</groundline.root>
            <groundline.samples>${groundline.samples}</groundline.samples>
          </systemPropertyVariables>
          <properties>
            <configurationParameters>
              jqwik.database =
              jqwik.reporting.onlyfailures = true
            </configurationParameters>
          </properties>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <version>3.1.3</version>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>2.46.1</version>
        <configuration>
          <java>
            <palantirJavaFormat>
              <version>2.71.0</version>
            </palantirJavaFormat>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- What ships: the zip, and the libraries' sources and Javadoc. -->
      <id>release</id>
      <activation>
        <property>
          <name>!launcher</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.11.2</version>
            <configuration>
              <doclint>none</doclint>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- Tests open real windows. Where there is no display, they run in two processes, with a virtual one each. -->
      <id>virtual-display</id>
      <activation>
        <os>
          <name>linux</name>
        </os>
        <property>
          <name>!env.DISPLAY</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <forkCount>2</forkCount>
              <jvm>${maven.multiModuleProjectDirectory}/scripts/xvfb/bin/java</jvm>
              <environmentVariables>
                <TEST_JAVA>${java.home}/bin/java</TEST_JAVA>
              </environmentVariables>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <!-- The least that ./groundline needs. -->
      <id>launcher</id>
      <activation>
        <property>
          <name>launcher</name>
        </property>
      </activation>
      <properties>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>

    <profile>
      <!-- Error Prone on all code, and NullAway on the source alone. Any warning fails. ./check turns it on. -->
      <id>lint</id>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
        <errorprone>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.*</errorprone>
        <!-- The generated builders do not carry their records' @Nullable. -->
        <nullaway.builders>-XepOpt:NullAway:UnannotatedSubPackages=dev.groundline.scene.[A-Za-z]+Builder -XepOpt:NullAway:TreatGeneratedAsUnannotated=true</nullaway.builders>
        <nullaway.injected>-XepOpt:NullAway:ExcludedFieldAnnotations=javafx.fxml.FXML,picocli.CommandLine.Spec,picocli.CommandLine.Mixin,picocli.CommandLine.Parameters,picocli.CommandLine.Option</nullaway.injected>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
              <compilerArgs combine.children="append">
                <arg>-XDcompilePolicy=simple</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:WARN -XepOpt:NullAway:AnnotatedPackages=dev.groundline ${nullaway.builders} ${nullaway.injected}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
