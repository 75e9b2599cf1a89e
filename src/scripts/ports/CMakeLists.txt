# Compiles the libraries that are unpacked in SOURCES into lib/ and include/ beside the build folder.
# Only the parts that leadshot uses are built, and the libraries' own configure steps, most of which
# cannot cross-compile without further tools, are left out.
cmake_minimum_required(VERSION 3.18)
project(libraries C)

get_filename_component(prefix ${PROJECT_BINARY_DIR} DIRECTORY)
set(headers ${prefix}/include)
set(private ${PROJECT_BINARY_DIR}/include)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${prefix}/lib)
add_compile_options(-w -Os -fno-strict-aliasing -ffunction-sections -ffile-prefix-map=${SOURCES}/=)
add_compile_definitions(NDEBUG)

# library(NAME FOLDER PATTERN...): the headers that match are published, and the rest is compiled.
function(library name folder)
  list(TRANSFORM ARGN PREPEND ${SOURCES}/${folder}/)
  file(GLOB found ${ARGN})
  set(published ${found})
  list(FILTER published INCLUDE REGEX "\\.h$")
  file(COPY ${published} DESTINATION ${headers})
  add_library(${name} STATIC ${found})
  target_include_directories(${name} PRIVATE ${SOURCES}/${folder} ${private} ${headers})
endfunction()

library(z zlib zlib.h zconf.h adler32.c compress.c crc32.c deflate.c inffast.c inflate.c inftrees.c
        trees.c uncompr.c zutil.c)
library(cjson cjson cJSON.h cJSON.c)
target_compile_definitions(cjson PRIVATE CJSON_HIDE_SYMBOLS)
library(utf8proc utf8proc utf8proc.h utf8proc.c)
target_compile_definitions(utf8proc PRIVATE UTF8PROC_STATIC)
# Lua's core and its mathematics. No other library of Lua's is built, so no script can reach one.
set(parts api auxlib code ctype debug do dump func gc lex mathlib mem object opcodes parser state
    string table tm undump vm zio)
list(TRANSFORM parts REPLACE "(.+)" "l\\1.c")
library(lua lua/src lua.h luaconf.h lauxlib.h lualib.h ${parts})
# Debian's patches include this header for the search path of modules, which we never load.
file(CONFIGURE OUTPUT ${headers}/lua5.4-deb-multiarch.h CONTENT "")
target_compile_options(lua PRIVATE -O2 -ffp-contract=off)
library(cgif cgif/inc cgif.h ../src/cgif.c ../src/cgif_raw.c)
configure_file(${SOURCES}/libpng/scripts/pnglibconf.h.prebuilt ${headers}/pnglibconf.h COPYONLY)
library(png libpng png.h pngconf.h png.c pngerror.c pngget.c pngmem.c pngpread.c pngr*.c pngset.c
        pngtrans.c pngw*.c)

file(CONFIGURE OUTPUT ${private}/modules.h CONTENT [[
FT_USE_MODULE(FT_Module_Class, autofit_module_class)
FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
file(COPY ${SOURCES}/freetype/include/ DESTINATION ${headers})
set(base base init system debug bbox glyph bitmap stroke synth mm type1)
list(TRANSFORM base REPLACE "(.+)" "base/ft\\1.c")
set(modules autofit truetype cff psaux psnames pshinter sfnt smooth)
list(TRANSFORM modules REPLACE "(.+)" "\\1/\\1.c")
library(freetype freetype/src ${base} ${modules} gzip/ftgzip.c)
target_compile_definitions(freetype PRIVATE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
                           "FT_CONFIG_MODULES_H=<modules.h>")

set(parts access access-accessors bits-image combine32 combine-float conical-gradient edge
    edge-accessors fast-path filter general glyph gradient-walker image implementation
    linear-gradient matrix noop radial-gradient region16 region32 solid-fill timer trap utils x86
    arm ppc mips)
list(TRANSFORM parts REPLACE "(.+)" "pixman-\\1.c")
library(pixman pixman/pixman pixman.h pixman-version.h pixman.c ${parts})
target_compile_definitions(pixman PRIVATE PACKAGE=pixman PIXMAN_NO_TLS)

set(features IMAGE_SURFACE RECORDING_SURFACE MIME_SURFACE OBSERVER_SURFACE USER_FONT FT_FONT
    PDF_SURFACE SVG_SURFACE PNG_FUNCTIONS)
list(TRANSFORM features REPLACE "(.+)" "#define CAIRO_HAS_\\1 1\n")
string(JOIN "" features "#define CAIRO_FEATURES_H\n#define CAIRO_WIN32_STATIC_BUILD\n" ${features})
file(CONFIGURE OUTPUT ${headers}/cairo-features.h CONTENT "${features}")
file(CONFIGURE OUTPUT ${private}/config.h CONTENT "")
file(READ ${SOURCES}/cairo/src/meson.build recipe)
string(REGEX REPLACE "cairo_headers = .*" "" recipe "${recipe}")
string(REGEX MATCHALL "cairo[a-z0-9-]*\\.c" parts "${recipe}")
library(cairo cairo/src cairo.h cairo-version.h cairo-deprecated.h cairo-ft.h cairo-pdf.h cairo-svg.h
        ${parts} cairo-png.c cairo-ft-font.c cairo-pdf-surface.c cairo-pdf-interchange.c
        cairo-svg-surface.c)
# Only the main thread draws.
target_compile_definitions(cairo PRIVATE CAIRO_NO_MUTEX HAVE_STDINT_H HAVE_UINT64_T HAVE_UNISTD_H
  SIZEOF_VOID_P=${CMAKE_SIZEOF_VOID_P} SIZEOF_INT=4 SIZEOF_LONG=4 SIZEOF_LONG_LONG=8
  HAVE_CXX11_ATOMIC_PRIMITIVES HAVE_FT_GET_X11_FONT_FORMAT HAVE_FT_LOAD_SFNT_TABLE
  HAVE_FT_GLYPHSLOT_EMBOLDEN HAVE_FT_GLYPHSLOT_OBLIQUE)

library(SDL2_ttf sdl_ttf SDL_ttf.h SDL_ttf.c)
if(EMSCRIPTEN)
  target_compile_definitions(cairo PRIVATE _GNU_SOURCE HAVE_CTIME_R HAVE_GMTIME_R HAVE_LOCALTIME_R)
  set(parts . atomic audio audio/disk audio/dummy audio/emscripten cpuinfo events file
      filesystem/emscripten haptic haptic/dummy joystick joystick/emscripten libm loadso/dlopen
      locale locale/emscripten misc misc/emscripten power power/emscripten render render/opengles2
      render/software sensor sensor/dummy stdlib thread thread/generic timer timer/unix video
      video/emscripten video/yuv2rgb)
  list(TRANSFORM parts REPLACE "(.+)" "../src/\\1/*.c")
  library(SDL2 sdl/include *.h ${parts})
else()
  file(COPY ${SOURCES}/sdl/include/ DESTINATION ${headers})
  foreach(part SHARED TEST AUDIO JOYSTICK HAPTIC HIDAPI SENSOR VULKAN OPENGLES)
    set(SDL_${part} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_SDL2MAIN ON CACHE BOOL "")
  # SDL asks for the behaviour of CMake 3.0, and CMake 4 offers nothing older than 3.5.
  set(CMAKE_POLICY_VERSION_MINIMUM 3.5)
  add_subdirectory(${SOURCES}/sdl sdl)
endif()
