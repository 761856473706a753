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
      <directory>src/dist</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
    </dependencySet>
  </dependencySets>
</assembly>
