# Builds the fonts, the icon, the presets, the lessons, the translations, the code panel's source
# and the licences into the program, so that it is one file. Each gets the name that base/asset.h describes.
file(GLOB_RECURSE asset_files CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
     fonts/*.otf fonts/*.ttf src/assets/*.json src/assets/*.bmp src/assets/code/intercept.*
     src/assets/*.lua src/aim/solvers/*.c src/aim/paths/*.c src/aim/flights/*.c src/sim/modes/*.c)
list(APPEND asset_files src/aim/goal.c src/sim/wave.c)
list(SORT asset_files)
list(TRANSFORM asset_files PREPEND ${PROJECT_SOURCE_DIR}/)
list(APPEND asset_files ${PROJECT_BINARY_DIR}/licences.txt)

find_program(PERL perl REQUIRED)
set(packer ${CMAKE_CURRENT_LIST_DIR}/languages/pack.pl)
file(GLOB translations CONFIGURE_DEPENDS src/assets/languages/*.po)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/languages)
foreach(file ${translations})
  get_filename_component(code ${file} NAME_WE)
  set(catalogue ${PROJECT_BINARY_DIR}/languages/${code}.packed)
  add_custom_command(OUTPUT ${catalogue} VERBATIM DEPENDS ${file} ${packer}
    COMMAND ${PERL} ${packer} ${file} ${catalogue})
  list(APPEND asset_files ${catalogue})
endforeach()

set(asset_sources "")
set(asset_declarations "")
set(asset_rows "")
foreach(file ${asset_files})
  string(REGEX REPLACE ".*/(licences.txt|languages/[^/]*)$" "\\1" name ${file})
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "" name ${name})
  string(REGEX REPLACE "^src/(assets/)?" "" name ${name})
  string(MAKE_C_IDENTIFIER "asset_${name}" symbol)
  set(output ${PROJECT_BINARY_DIR}/assets/${symbol}.c)
  add_custom_command(OUTPUT ${output} VERBATIM COMMENT "Embedding ${name}"
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${output}
            -DNAME=${name} -DSYMBOL=${symbol} -P ${CMAKE_CURRENT_LIST_DIR}/embed.cmake
    DEPENDS ${file} ${CMAKE_CURRENT_LIST_DIR}/embed.cmake)
  list(APPEND asset_sources ${output})
  string(APPEND asset_declarations "extern const Asset ${symbol};\n")
  string(APPEND asset_rows "&${symbol},\n")
endforeach()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/assets/index.c CONTENT
  "#include \"base/asset.h\"\n${asset_declarations}const Asset *const asset_index[] = {\n${asset_rows}NULL};\n")
add_library(leadshot_assets STATIC ${asset_sources} ${PROJECT_BINARY_DIR}/assets/index.c)
target_include_directories(leadshot_assets PRIVATE src)
