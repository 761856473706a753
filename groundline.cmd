@echo off
rem Runs Groundline from its sources, building first if they have changed. It works from any folder.
setlocal
set "GROUNDLINE_ROOT=%~dp0"
set "GROUNDLINE_DEMOS=%~dp0scenes"
set "GROUNDLINE_APP=%~dp0cli\target\app"
if not exist "%GROUNDLINE_APP%\built" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:GROUNDLINE_ROOT; $built = (Get-Item cli\target\app\built).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, cli\src\dist | Get-ChildItem -Recurse); exit [int][bool]($sources | Where-Object LastWriteTimeUtc -gt $built)" <nul
if not errorlevel 1 goto run

:build
echo Building Groundline... 1>&2
if exist "%~dp0cli\target\staged" rmdir /s /q "%~dp0cli\target\staged"
call mvn -B -q -f "%~dp0pom.xml" -Dlauncher -pl cli -am package <nul 1>&2
if errorlevel 1 (
  echo groundline: the build failed. It needs JDK 17 and Maven. 1>&2
  exit /b 1
)
if exist "%GROUNDLINE_APP%" rmdir /s /q "%GROUNDLINE_APP%"
if exist "%GROUNDLINE_APP%" (
  echo groundline: close Groundline's windows, so that its files can be replaced. 1>&2
  exit /b 1
)
move "%~dp0cli\target\staged" "%GROUNDLINE_APP%" >nul
type nul >"%GROUNDLINE_APP%\built"

:run
rem With no "call", control passes for good, and the arguments are not expanded a second time.
"%GROUNDLINE_APP%\bin\groundline.cmd" %*
