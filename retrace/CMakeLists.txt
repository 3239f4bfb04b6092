# Function loading, timers and meters. They work in any current context, and need neither replay nor EGL.
file(GLOB sources CONFIGURE_DEPENDS gpu/*.cpp)
add_library(framelane_gpu STATIC ${sources})
compile_folders_as_units(framelane_gpu)
target_link_libraries(framelane_gpu PUBLIC framelane_core)

# The library that is preloaded into a recorded program. It brings its own C++ runtime and fmt, since the program may
# come with other versions, and it is never sanitized, since the program is not.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(shared base/text gl/argument_sizes gl/binding_points gl/data_sizes gl/functions)
list(TRANSFORM shared REPLACE ".+" "${PROJECT_SOURCE_DIR}/core/\\0.cpp")
file(GLOB sources CONFIGURE_DEPENDS capture/*.cpp)
add_library(framelane-capture MODULE ${sources} ${shared} gpu/driver_threads.cpp gpu/gl.cpp gpu/mapped_buffers.cpp
            gpu/timers.cpp ${generated}/function_table.cpp ${generated}/thunks.cpp)
compile_folders_as_units(framelane-capture)
# These declare functions differently from the headers of GL and of the C library.
set_property(SOURCE capture/wrappers.cpp capture/file_reads.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
add_dependencies(framelane-capture framelane_generated)
set(capture_folder lib/framelane)
set_target_properties(framelane-capture PROPERTIES CXX_VISIBILITY_PRESET hidden
    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${capture_folder} LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/capture/exports.map)
target_include_directories(framelane-capture PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(framelane-capture SYSTEM PRIVATE ${PROJECT_BINARY_DIR})
target_compile_options(framelane-capture PRIVATE -ftls-model=initial-exec -ffunction-sections -fdata-sections -fno-sanitize=all)
target_link_options(framelane-capture PRIVATE -static-libstdc++ -static-libgcc -fno-sanitize=all
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/capture/exports.map LINKER:--gc-sections LINKER:-Bsymbolic LINKER:-z,defs
    LINKER:--wrap=_Unwind_Find_FDE)
target_link_libraries(framelane-capture PRIVATE fmt::fmt-header-only framelane_utf8)
install(TARGETS framelane-capture LIBRARY DESTINATION ${capture_folder} COMPONENT cli)

file(GLOB sources CONFIGURE_DEPENDS record/*.cpp platform/*.cpp decode/*.cpp replay/*.cpp timing/*.cpp state/*.cpp
     inspect/*.cpp jobs/*.cpp serve/*.cpp)
add_library(framelane_retrace STATIC ${sources})
compile_folders_as_units(framelane_retrace)
target_compile_definitions(framelane_retrace PUBLIC EGL_NO_X11)
target_link_libraries(framelane_retrace PUBLIC framelane_gpu PkgConfig::egl PRIVATE framelane_libraries)
# g++ clears a Detail with `rep stos`, whose start-up took half the time of making one.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set_property(SOURCE decode/batcher.cpp PROPERTY COMPILE_OPTIONS -mstringop-strategy=libcall)
endif()
set_property(SOURCE record/launcher.cpp PROPERTY COMPILE_DEFINITIONS
    FRAMELANE_CAPTURE_LIBRARY="../${capture_folder}/libframelane-capture.so")

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(framelane-cli ${sources})
compile_folders_as_units(framelane-cli)
target_link_libraries(framelane-cli PRIVATE framelane_retrace CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(framelane-cli framelane-capture)
