# Makes the program one file with its icon, that opens no console. platform/windows/process.c finds
# the terminal that it was started from.
set(desktop ${PROJECT_SOURCE_DIR}/src/assets/desktop)
set(drawing "")
set(pictures "")
foreach(side 16 24 32 48 64 256)
  list(APPEND drawing COMMAND rsvg-convert -w ${side} ${desktop}/leadshot.svg -o icon-${side}.png)
  list(APPEND pictures icon-${side}.png)
endforeach()
# The largest stays a PNG.
list(TRANSFORM pictures PREPEND --raw= AT -1)
add_custom_command(OUTPUT leadshot.ico ${drawing} COMMAND icotool -c -o leadshot.ico ${pictures}
                   DEPENDS ${desktop}/leadshot.svg VERBATIM)

enable_language(RC)
configure_file(${PROJECT_SOURCE_DIR}/src/platform/windows/leadshot.rc.in leadshot.rc)
target_sources(leadshot PRIVATE ${PROJECT_BINARY_DIR}/leadshot.rc)
set_source_files_properties(${PROJECT_BINARY_DIR}/leadshot.rc PROPERTIES OBJECT_DEPENDS
  "${PROJECT_BINARY_DIR}/leadshot.ico;${PROJECT_SOURCE_DIR}/src/platform/windows/leadshot.manifest")
target_link_libraries(leadshot_core PUBLIC imm32 ole32 oleaut32 setupapi uuid version winmm gdi32)
# The stack that Linux gives.
target_link_options(leadshot PRIVATE -static -s -mwindows
                    LINKER:--gc-sections,--no-insert-timestamp,--stack,8388608)
