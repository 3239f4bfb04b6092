find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(tsl-robin-map REQUIRED)
pkg_check_modules(codecs REQUIRED IMPORTED_TARGET snappy zlib libzstd libbrotlidec libxxhash libpng)
find_file(FRAMELANE_GL_XML gl.xml PATHS /usr/share/khronos-api REQUIRED NO_CMAKE_FIND_ROOT_PATH)

set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/function_ids.h ${generated}/function_table.cpp ${generated}/entry_points.h ${generated}/thunks.cpp
           ${generated}/enum_names.cpp
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/gl/generate.py ${FRAMELANE_GL_XML}
            ${CMAKE_CURRENT_SOURCE_DIR}/gl/functions.toml ${generated}
    DEPENDS gl/generate.py gl/functions.toml ${FRAMELANE_GL_XML}
    COMMENT "Generating the function table")
add_custom_target(framelane_generated DEPENDS ${generated}/function_ids.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(framelane_core STATIC ${sources} ${generated}/function_table.cpp ${generated}/enum_names.cpp)
add_dependencies(framelane_core framelane_generated)
target_include_directories(framelane_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(framelane_core SYSTEM PUBLIC ${PROJECT_BINARY_DIR})
target_compile_definitions(framelane_core PUBLIC FRAMELANE_VERSION="${PROJECT_VERSION}")
target_link_libraries(framelane_core PUBLIC fmt::fmt tsl::robin_map Threads::Threads 
                      PRIVATE PkgConfig::codecs nlohmann_json::nlohmann_json)
