@echo off
rem Runs Groundline from the folder that holds bin and lib. JAVA_HOME picks the Java, and JAVA_OPTS adds options to it.
setlocal
set "GROUNDLINE_LIB=%~dp0..\lib"
if not defined GROUNDLINE_DEMOS set "GROUNDLINE_DEMOS=%~dp0..\scenes"
set "GROUNDLINE_JAVA=java"
if defined JAVA_HOME set "GROUNDLINE_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (if exist "%GROUNDLINE_JAVA%" goto run) else (where java >nul 2>nul && goto run)
echo groundline: Java 17 or later is needed. Install it, or point JAVA_HOME at it. 1>&2
exit /b 1

:run
rem The editor starts a third sooner with the first compiler alone.
if "%~1"=="edit" set "JAVA_OPTS=-XX:TieredStopAtLevel=1 %JAVA_OPTS%"
"%GROUNDLINE_JAVA%" -Xlog:disable -XX:-UsePerfData %JAVA_OPTS% -cp "%GROUNDLINE_LIB%\*;%GROUNDLINE_LIB%\javafx\win\*" dev.groundline.cli.Groundline %*
exit /b %ERRORLEVEL%
