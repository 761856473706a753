name: Check
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        java: [17, 21, 25]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      - name: Add software OpenGL and a larger screen
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          C:\msys64\usr\bin\pacman.exe -Sy --noconfirm mingw-w64-x86_64-mesa
          # Windows looks beside java.exe before it takes its own OpenGL 1.1.
          Copy-Item C:\msys64\mingw64\bin\opengl32.dll, C:\msys64\mingw64\bin\libgallium_wgl.dll "$env:JAVA_HOME\bin"
          Add-Content $env:GITHUB_PATH C:\msys64\mingw64\bin
          Add-Content $env:GITHUB_ENV GALLIUM_DRIVER=llvmpipe
          Set-DisplayResolution -Width 1920 -Height 1080 -Force

      # The tests that are left out open the game's window. The hosted Macs have no OpenGL that GLFW accepts, and on
      # Windows a program with its own Java does not find the one that was added above.
      - name: Check
        run: |
          case $RUNNER_OS in
            Linux) ./check ;;
            Windows) ./check '-Dtest=*Test,!ExportWithJavaTest' ;;
            macOS)
              tests='*Test,!**/runtime/**/*Test,!**/desktop/**/*Test,!**/painters/*Test,!FirstSceneTest'
              ./check "-Dtest=$tests,!FrozenReleaseTest,!PlayCommandTest,!ExportCommandTest,!ExportWithJavaTest,!PackedProgramTest"
              ;;
          esac

      - name: Build the bundle, and run it
        run: |
          scripts/bundle
          case $RUNNER_OS in
            Linux) program=Groundline/bin/Groundline ;;
            Windows) program=Groundline/bin/groundline.cmd ;;
            macOS)
              program=Groundline.app/Contents/MacOS/Groundline
              codesign --verify --deep --strict cli/target/bundle/Groundline.app
              ;;
          esac
          "cli/target/bundle/$program" validate --strict scenes

      - name: Run the launcher for cmd, with a name outside the ANSI code page
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Copy-Item scenes\field.scene.json 'scenes\森 Ø.scene.json'
          .\groundline.cmd validate 'scenes\森 Ø.scene.json'
