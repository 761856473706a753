@echo off
rem Runs Groundline from the folder that holds bin and lib. JAVA_HOME picks the Java, and JAVA_OPTS adds options to it.
setlocal DisableDelayedExpansion
rem Java reads its command line in the ANSI code page. That has all the letters of a short name, but not of every
rem argument, so those go by the environment.
for %%F in ("%~dp0..") do set "GROUNDLINE_HOME=%%~fsF"
set GROUNDLINE_LINE=%*
set "GROUNDLINE_LIB=%GROUNDLINE_HOME%\lib"
set "GROUNDLINE_SCENES=%~dp0..\scenes"

rem The native bundle has its own Java, and its own name for lib.
if exist "%GROUNDLINE_HOME%\runtime\bin\java.exe" (
  set "JAVA_HOME=%GROUNDLINE_HOME%\runtime"
  set "GROUNDLINE_LIB=%GROUNDLINE_HOME%\app"
  set "GROUNDLINE_SCENES=%~dp0..\app\scenes"
)
if not defined GROUNDLINE_DEMOS set "GROUNDLINE_DEMOS=%GROUNDLINE_SCENES%"

set "GROUNDLINE_JAVA=java"
if defined JAVA_HOME set "GROUNDLINE_JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME if exist "%GROUNDLINE_JAVA%" goto run
if not defined JAVA_HOME where java >nul 2>nul && goto run
echo groundline: Java 17 or later is needed. Install it, or point JAVA_HOME at it. 1>&2
exit /b 1

:run
set "GROUNDLINE_OPTIONS=-Xlog:disable -XX:-UsePerfData -XX:+IgnoreUnrecognizedVMOptions -Djava.awt.headless=true"
rem Java 24 and later warn of native code, and of JavaFX's use of Unsafe.
set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
rem The sh launcher gives the reason for each of these.
set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -XX:Tier3InvocationThreshold=600 -XX:Tier3MinInvocationThreshold=300"
set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -XX:Tier3CompileThreshold=4000 -XX:Tier3BackEdgeThreshold=5000"
set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -Dsun.reflect.inflationThreshold=2000"
if not "%~1"=="play" if not "%~1"=="edit" set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -XX:-BytecodeVerificationRemote"
if not "%~1"=="play" if not "%~1"=="route" if not "%~1"=="import" set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -XX:TieredStopAtLevel=1"
if "%~1"=="edit" set "GROUNDLINE_OPTIONS=%GROUNDLINE_OPTIONS% -XX:MaxGCPauseMillis=25 -XX:SoftRefLRUPolicyMSPerMB=100"

rem Output is UTF-8, which the console shows only in code page 65001. chcp would swallow standard input.
set "GROUNDLINE_PAGE="
for /f "tokens=2 delims=:." %%P in ('chcp ^<nul 2^>nul') do set "GROUNDLINE_PAGE=%%P"
if defined GROUNDLINE_PAGE chcp 65001 <nul >nul
"%GROUNDLINE_JAVA%" %GROUNDLINE_OPTIONS% %JAVA_OPTS% -Dgroundline.cmd=true -cp "%GROUNDLINE_LIB%\*;%GROUNDLINE_LIB%\javafx\win\*" dev.groundline.cli.Groundline
set "GROUNDLINE_STATUS=%ERRORLEVEL%"
if defined GROUNDLINE_PAGE chcp %GROUNDLINE_PAGE% <nul >nul
exit /b %GROUNDLINE_STATUS%
