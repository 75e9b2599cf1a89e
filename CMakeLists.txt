cmake_minimum_required(VERSION 3.18)
project(leadshot VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Learn how to aim at a moving target")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(LEADSHOT_STRICT "Treat warnings in the source as errors" OFF)
option(LEADSHOT_TESTS "Build the tests (needs cmocka)" OFF)
option(LEADSHOT_BENCH "Build leadshot-bench (needs GSL)" OFF)
option(LEADSHOT_FUZZ "Build the libFuzzer targets (needs Clang and LEADSHOT_TESTS)" OFF)
set(LEADSHOT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A fused multiply-add would change the last digit from one machine to the next.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_definitions(_XOPEN_SOURCE=700 _DARWIN_C_SOURCE)
# We use no intrinsics, and reading their header takes longer than compiling most of our files.
add_compile_definitions(SDL_DISABLE_IMMINTRIN_H SDL_DISABLE_MMINTRIN_H SDL_DISABLE_XMMINTRIN_H
                        SDL_DISABLE_EMMINTRIN_H SDL_DISABLE_PMMINTRIN_H)
if(LEADSHOT_SANITIZE)
  add_compile_options(-fsanitize=${LEADSHOT_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=${LEADSHOT_SANITIZE})
endif()
if(LEADSHOT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
  add_link_options(-fsanitize=fuzzer-no-link)
endif()

# src/scripts/web and src/scripts/windows build their own libraries, and name them here.
if(LEADSHOT_LIBRARIES)
  set(libraries SDL2_ttf SDL2 cairo pixman freetype png z cgif cjson utf8proc lua)
  list(TRANSFORM libraries REPLACE "(.+)" "${LEADSHOT_LIBRARIES}/lib/lib\\1.a")
  include_directories(SYSTEM ${LEADSHOT_LIBRARIES}/include)
  add_compile_definitions(CJSON_HIDE_SYMBOLS UTF8PROC_STATIC)
else()
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  pkg_check_modules(WINDOW REQUIRED IMPORTED_TARGET sdl2>=2.0.18 SDL2_ttf>=2.0.18)
  pkg_check_modules(FILES REQUIRED IMPORTED_TARGET cairo>=1.16 freetype2 libpng zlib cgif>=0.3
                    libcjson libutf8proc)
  # Each system has its own name for it.
  pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)
  set(libraries PkgConfig::WINDOW PkgConfig::FILES PkgConfig::LUA Threads::Threads)
endif()

include(src/scripts/licences.cmake)
include(src/scripts/assets.cmake)

set(portable posix/clock.c posix/stream.c posix/workers.c)
if(EMSCRIPTEN)
  set(platform web/*.c desktop/encoding.c posix/process.c posix/storage.c ${portable})
elseif(WIN32)
  set(platform windows/*.c desktop/*.c ${portable})
else()
  set(platform posix/*.c desktop/*.c)
endif()
list(TRANSFORM platform PREPEND src/platform/)
file(GLOB sources CONFIGURE_DEPENDS ${platform})
foreach(layer base script aim sim scene study draw ui view render app cli)
  file(GLOB_RECURSE found CONFIGURE_DEPENDS src/${layer}/*.c)
  list(APPEND sources ${found})
endforeach()
list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")

add_library(leadshot_core STATIC ${sources})
target_include_directories(leadshot_core PUBLIC src)
target_compile_definitions(leadshot_core PUBLIC LEADSHOT_VERSION="${PROJECT_VERSION}")
target_link_libraries(leadshot_core PUBLIC leadshot_assets ${libraries} m)

set(warnings -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
             -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla
             -Wno-missing-field-initializers) # a member that is left out is meant to be zero
if(CMAKE_C_COMPILER_ID MATCHES Clang)
  # GCC leaves assert(!"why") alone.
  list(APPEND warnings -Wno-string-conversion)
elseif(MINGW)
  # Its isnan and isfinite convert to float in a branch that is not taken.
  list(APPEND warnings -Wno-float-conversion)
endif()
if(LEADSHOT_STRICT)
  target_compile_options(leadshot_core PRIVATE ${warnings} -Werror)
endif()

add_executable(leadshot src/cli/main.c)
target_link_libraries(leadshot PRIVATE leadshot_core)
if(LEADSHOT_STRICT)
  target_compile_options(leadshot PRIVATE ${warnings} -Werror)
endif()
if(EMSCRIPTEN)
  include(src/scripts/ports/web.cmake)
elseif(WIN32)
  include(src/scripts/ports/windows.cmake)
else()
  include(src/scripts/install.cmake)
endif()

if(LEADSHOT_BENCH)
  file(GLOB bench_sources CONFIGURE_DEPENDS src/bench/*.c)
  pkg_check_modules(GSL REQUIRED IMPORTED_TARGET gsl)
  add_executable(leadshot-bench ${bench_sources})
  target_link_libraries(leadshot-bench PRIVATE leadshot_core PkgConfig::GSL)
  # What start-up is measured against, so it must load no library but SDL.
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2)
  add_executable(leadshot-bench-empty src/bench/empty/empty.c)
  target_link_libraries(leadshot-bench-empty PRIVATE PkgConfig::SDL)
  add_dependencies(leadshot-bench leadshot-bench-empty)
  if(LEADSHOT_STRICT)
    target_compile_options(leadshot-bench PRIVATE ${warnings} -Werror)
  endif()
endif()

if(LEADSHOT_TESTS)
  enable_testing()
  add_subdirectory(src/tests)
endif()
