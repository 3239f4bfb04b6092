cmake_minimum_required(VERSION 3.25)
project(Framelane VERSION 0.1.0 DESCRIPTION "Timeline profiler for OpenGL traces recorded with apitrace" LANGUAGES CXX)

option(FRAMELANE_WINDOW "Build the window, which needs Qt" ON)
option(FRAMELANE_TESTS "Build the tests and benchmarks, which need Qt" ON)
option(FRAMELANE_WARNINGS_AS_ERRORS "Fail on a compiler warning" OFF)
set(FRAMELANE_SANITIZERS "" CACHE STRING "What to pass to -fsanitize=")

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${FRAMELANE_WARNINGS_AS_ERRORS})
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# Members left out of a designated initialiser take their defaults, which is what we mean.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers -fno-semantic-interposition)
# g++ 12 warns falsely inside std::string and std::optional (bugs 105329 and 80635).
add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
if(FRAMELANE_SANITIZERS)
    add_compile_options(-fsanitize=${FRAMELANE_SANITIZERS} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${FRAMELANE_SANITIZERS})
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)

add_subdirectory(core)
add_subdirectory(retrace)
if(FRAMELANE_WINDOW)
    add_subdirectory(gui)
endif()
