# Each FOLDER/test_NAME.c is one cmocka program, named FOLDER_NAME. Each FOLDER/test_NAME.sh is a
# script that gets the program's path. A program whose NAME ends in screen or window gets a
# display of its own. Code that tests share is in support/.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

if(LEADSHOT_SANITIZE MATCHES address)
  target_sources(leadshot_core INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sanitize/leaks.c)
endif()

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC leadshot_core PkgConfig::CMOCKA)
target_compile_definitions(test_support PUBLIC
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" PROGRAM="${PROJECT_BINARY_DIR}/leadshot"
  COMPILER="${CMAKE_C_COMPILER}")

file(GLOB tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */test_*.c */test_*.sh)
foreach(file ${tests})
  string(REGEX REPLACE "/test_(.*)\\.(c|sh)$" "_\\1" name ${file})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE test_support)
    set(launcher "")
    if(name MATCHES "_(screen|window)$")
      set(launcher bash ${PROJECT_SOURCE_DIR}/src/scripts/with-display)
    endif()
    add_test(NAME ${name} COMMAND ${launcher} $<TARGET_FILE:${name}>)
  else()
    add_test(NAME ${name}
             COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${PROJECT_BINARY_DIR}/leadshot)
  endif()
  set_tests_properties(${name} PROPERTIES TIMEOUT 900
                       ENVIRONMENT "LEADSHOT_SANITIZE=${LEADSHOT_SANITIZE};LEADSHOT_NO_DEADLINE=1;SDL_PREFERRED_LOCALES=en")
endforeach()

# The monkey is fenced into its folder by the linker's --wrap, which Apple's linker lacks.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  add_executable(monkey monkey/main.c monkey/acts.c monkey/fence.c)
  target_link_libraries(monkey PRIVATE test_support)
  foreach(call open fopen opendir mkdir rename remove map_new)
    target_link_options(monkey PRIVATE LINKER:--wrap=${call})
  endforeach()
  add_test(NAME monkey COMMAND monkey)
  set_tests_properties(monkey PROPERTIES TIMEOUT 900)
endif()

# Each fuzz/fuzz_NAME.c is a libFuzzer target. Without LEADSHOT_FUZZ it is compiled but not linked,
# so that it cannot fall behind the code it calls.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(file ${fuzzers})
  get_filename_component(name ${file} NAME_WE)
  if(LEADSHOT_FUZZ)
    add_executable(${name} ${file})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${file})
  endif()
  target_link_libraries(${name} PRIVATE test_support)
endforeach()
