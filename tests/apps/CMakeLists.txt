# These are the programs that get recorded. A portable build has only the demo, to try the package with.
function(link_app app)
    target_include_directories(${app} PRIVATE ${PROJECT_SOURCE_DIR})
    # Without fused multiplications, the demo makes the same calls on arm64 as on x86-64.
    target_compile_options(${app} PRIVATE -Og -g -ffp-contract=off -ffile-prefix-map=${PROJECT_SOURCE_DIR}/= -fno-sanitize=all)
    # A tail call would leave its caller out of the backtraces that tests look at.
    target_compile_options(${app} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-optimize-sibling-calls>)
    target_link_options(${app} PRIVATE -fno-sanitize=all)
    target_link_libraries(${app} PRIVATE ${ARGN})
endfunction()

add_executable(framelane-demo demo.cpp demo_gl.cpp)
link_app(framelane-demo OpenGL EGL)
if(FRAMELANE_PORTABLE)
    target_link_options(framelane-demo PRIVATE -static-libstdc++)
    return()
endif()

add_executable(framelane-subject subject.cpp)
link_app(framelane-subject OpenGL::GL OpenGL::EGL)
add_executable(framelane-subject-glx subject_glx.cpp)
link_app(framelane-subject-glx X11::X11)
add_library(framelane-overlay MODULE overlay.cpp)
set_target_properties(framelane-overlay PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
link_app(framelane-overlay)
