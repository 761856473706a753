<?xml version="1.0" encoding="UTF-8"?>
<!-- The folder that ./groundline runs: the program alone, for this system. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>launcher</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>${project.build.directory}/desugared</directory>
      <outputDirectory>lib</outputDirectory>
      <includes>
        <include>*-${project.version}.jar</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/dist</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <excludes>
        <exclude>dev.groundline:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
