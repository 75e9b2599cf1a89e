# Links the program for a browser, and packs it with the page into leadshot.html.
set(web ${PROJECT_SOURCE_DIR}/src/platform/web)
# Nothing in the program calls what the page calls, so the linker would not look for it in a library.
target_sources(leadshot PRIVATE ${web}/events.c)
set_target_properties(leadshot PROPERTIES LINK_DEPENDS ${web}/imports.js)
target_link_options(leadshot PRIVATE --js-library=${web}/imports.js
  -sMODULARIZE -sEXPORT_NAME=createLeadshot -sENVIRONMENT=web -sINVOKE_RUN=0 -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,callMain,allocateUTF8
  -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8388608 -sINITIAL_MEMORY=33554432)

file(GLOB page CONFIGURE_DEPENDS ${web}/page/*)
add_custom_command(OUTPUT leadshot.html VERBATIM
  COMMAND esbuild ${web}/page/main.js --bundle --minify --log-level=warning --outfile=page.js
  COMMAND node ${CMAKE_CURRENT_LIST_DIR}/pack.mjs ${PROJECT_BINARY_DIR}
  DEPENDS leadshot ${page} ${CMAKE_CURRENT_LIST_DIR}/pack.mjs)
add_custom_target(page ALL DEPENDS leadshot.html)

# The page is fetched and compiled at each visit, so only the layers with long loops are built for
# speed rather than size.
set(compact ${sources})
list(FILTER compact INCLUDE REGEX "/src/(scene|study|ui|view|app|cli|script)/")
set_source_files_properties(${compact} PROPERTIES COMPILE_OPTIONS -Oz)
# Every browser that can unpack the page has these instructions, which are shorter and faster.
target_compile_options(leadshot_core PRIVATE -mbulk-memory -mnontrapping-fptoint -msign-ext)
target_link_options(leadshot PRIVATE -Os)
# The page has one thread, and with those instructions the linker would ask for shared memory.
target_compile_definitions(leadshot_core PRIVATE _Thread_local=)
