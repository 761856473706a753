@echo off
rem Runs Groundline from its sources, building first if they have changed. It works from any folder.
setlocal DisableDelayedExpansion
set "GROUNDLINE_ROOT=%~dp0"
set "GROUNDLINE_DEMOS=%~dp0scenes"
set "GROUNDLINE_APP=%~dp0cli\target\app"
if not exist "%GROUNDLINE_APP%\sources.sum" goto build
powershell -NoProfile -NonInteractive -Command "Set-Location -LiteralPath $env:GROUNDLINE_ROOT; $built = (Get-Item cli\target\app\sources.sum).LastWriteTimeUtc; $sources = @(Get-Item pom.xml, *\pom.xml) + @(Get-Item *\src\main, cli\src\dist | Get-ChildItem -Recurse); exit [int][bool]($sources | Where-Object LastWriteTimeUtc -gt $built)" <nul
if not errorlevel 1 goto run

:build
echo Building Groundline... 1>&2
if exist "%~dp0cli\target\staged" rmdir /s /q "%~dp0cli\target\staged"
rem The mark is made first, so that a file saved during the build counts as newer. Git Bash reads the same one.
if not exist "%~dp0cli\target" mkdir "%~dp0cli\target"
echo cmd>"%~dp0cli\target\sources.sum"
call mvn -B -q -f "%~dp0pom.xml" -Dlauncher -pl cli -am package <nul 1>&2
if errorlevel 1 (
  echo groundline: the build failed. It needs JDK 17 or later, and Maven. 1>&2
  exit /b 1
)
rem Moving fails as a whole while a jar is open. Deleting would take the others from under the running program.
if exist "%~dp0cli\target\old" rmdir /s /q "%~dp0cli\target\old"
if exist "%GROUNDLINE_APP%" move "%GROUNDLINE_APP%" "%~dp0cli\target\old" >nul 2>nul && rmdir /s /q "%~dp0cli\target\old"
if exist "%GROUNDLINE_APP%" (
  echo groundline: close Groundline's windows, so that its files can be replaced. 1>&2
  exit /b 1
)
move "%~dp0cli\target\staged" "%GROUNDLINE_APP%" >nul
move "%~dp0cli\target\sources.sum" "%GROUNDLINE_APP%" >nul

:run
rem With no "call", control passes for good, and the arguments are not expanded a second time.
"%GROUNDLINE_APP%\bin\groundline.cmd" %*
