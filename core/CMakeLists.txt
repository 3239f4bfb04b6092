set(generated ${PROJECT_BINARY_DIR}/generated)
add_custom_command(
    OUTPUT ${generated}/function_ids.h ${generated}/function_table.cpp ${generated}/entry_points.h ${generated}/thunks.cpp
           ${generated}/names.cpp ${generated}/wrappers.inc
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/gl/generate.py ${FRAMELANE_GL_XML} ${FRAMELANE_EGL_HEADER}
            ${CMAKE_CURRENT_SOURCE_DIR}/gl/functions.toml ${generated}
    DEPENDS gl/generate.py gl/naming.py gl/registry.py gl/functions.toml ${FRAMELANE_GL_XML}
    COMMENT "Generating the function table")

set(schemas core/formats/run.proto core/session/protocol.proto)
list(TRANSFORM schemas REPLACE "(.*)[.]proto" "${generated}/\\1.pb.cc" OUTPUT_VARIABLE schema_sources)
list(TRANSFORM schemas REPLACE "(.*)[.]proto" "${generated}/\\1.pb.h" OUTPUT_VARIABLE schema_headers)
add_custom_command(
    OUTPUT ${schema_sources} ${schema_headers}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
    COMMAND ${FRAMELANE_PROTOC} --cpp_out=${generated} ${schemas}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS formats/run.proto session/protocol.proto
    COMMENT "Generating the records of saved runs and of the protocol")
add_custom_target(framelane_generated DEPENDS ${generated}/function_ids.h ${schema_headers})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(framelane_core STATIC ${sources} ${generated}/function_table.cpp ${generated}/names.cpp
            ${generated}/thunks.cpp ${schema_sources})
compile_folders_as_units(framelane_core)
add_dependencies(framelane_core framelane_generated)
target_include_directories(framelane_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(framelane_core SYSTEM PUBLIC ${PROJECT_BINARY_DIR} PRIVATE ${generated})
target_compile_definitions(framelane_core PUBLIC FRAMELANE_VERSION="${PROJECT_VERSION}")
target_link_libraries(framelane_core PUBLIC ${fmt_library} tsl::robin_map Threads::Threads
                      PRIVATE framelane_utf8 framelane_libraries nlohmann_json::nlohmann_json)
