# Gathers into licences.txt the notices of all that is inside the program.
set(licences "leadshot ${PROJECT_VERSION}

No licence has been chosen for leadshot itself. It contains the work of others, under these terms.
")

# notice(TITLE FILE...)
function(notice title)
  string(APPEND licences "\n\n==== ${title} ====\n")
  foreach(file ${ARGN})
    file(READ ${file} text)
    string(APPEND licences "\n${text}")
  endforeach()
  set(licences "${licences}" PARENT_SCOPE)
endfunction()

notice("The font Inter" fonts/Inter-LICENSE.txt)
notice("The font DejaVu Sans Mono" fonts/DejaVu-LICENSE.txt)
if(LEADSHOT_LIBRARIES)
  set(from ${LEADSHOT_LIBRARY_SOURCES})
  notice("SDL" ${from}/sdl/LICENSE.txt ${from}/sdl/src/video/yuv2rgb/LICENSE)
  notice("SDL_ttf" ${from}/sdl_ttf/LICENSE.txt)
  notice("FreeType, copyright The FreeType Project (www.freetype.org)" ${from}/freetype/docs/FTL.TXT)
  notice("libpng" ${from}/libpng/LICENSE)
  notice("zlib" ${from}/zlib/LICENSE)
  notice("cJSON" ${from}/cjson/LICENSE)
  notice("utf8proc, with the Unicode data" ${from}/utf8proc/LICENSE.md)
  # Its notice is the last comment of its header.
  file(READ ${from}/lua/src/lua.h lua_header)
  string(REGEX MATCH "Copyright \\(C\\) [0-9-]+ Lua.org, PUC-Rio.\n[^/]*and/or[^/]*SOFTWARE\\." lua_notice
         "${lua_header}")
  string(REGEX REPLACE "\n\\* ?" "\n" lua_notice "${lua_notice}")
  string(APPEND licences "\n\n==== Lua ====\n\n${lua_notice}\n")
  notice("cgif" ${from}/cgif/LICENSE)
  notice("pixman" ${from}/pixman/COPYING)
  notice("cairo, unchanged, under the MPL; its source is at cairographics.org"
         ${from}/cairo/COPYING ${from}/cairo/COPYING-MPL-1.1)
  if(EMSCRIPTEN)
    notice("musl; and under the same MIT licence Emscripten's runtime, copyright its authors"
           ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
  else()
    notice("MinGW-w64's runtime" /usr/share/doc/mingw-w64-common/copyright)
  endif()
else()
  string(APPEND licences "

==== Shared libraries ====

These are not inside the program, and the system's packages carry their notices:
SDL and SDL_ttf (the zlib licence), cairo (LGPL 2.1 or MPL 1.1), FreeType (the FreeType License
or GPL 2), libpng (the PNG Reference Library License), zlib (the zlib licence), cgif, cJSON and Lua
(MIT), utf8proc (MIT, with data under the Unicode licence).
")
endif()
# Through a copy, so that its date changes only with its text.
file(WRITE ${PROJECT_BINARY_DIR}/licences.new "${licences}")
configure_file(${PROJECT_BINARY_DIR}/licences.new licences.txt COPYONLY)
