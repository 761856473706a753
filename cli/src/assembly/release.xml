<?xml version="1.0" encoding="UTF-8"?>
<!-- The zip that users unpack. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>release</id>
  <formats>
    <format>zip</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>src/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/javafx</directory>
      <outputDirectory>lib/javafx</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory></outputDirectory>
      <includes>
        <include>*.md</include>
        <include>LICENSE</include>
        <include>assets/**</include>
        <include>docs/**</include>
        <include>scenes/**</include>
        <include>schema/**</include>
      </includes>
      <excludes>
        <!-- What the art is made from. -->
        <exclude>assets/draw/**</exclude>
        <exclude>assets/**/*.svg</exclude>
      </excludes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>org.openjfx</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
