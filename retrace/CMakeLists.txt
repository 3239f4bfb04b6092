pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Function loading, timers and meters. They work in any current context, and need neither replay nor EGL.
file(GLOB sources CONFIGURE_DEPENDS gpu/*.cpp)
add_library(framelane_gpu STATIC ${sources})
target_link_libraries(framelane_gpu PUBLIC framelane_core)

file(GLOB sources CONFIGURE_DEPENDS platform/*.cpp decode/*.cpp replay/*.cpp timing/*.cpp state/*.cpp jobs/*.cpp serve/*.cpp)
add_library(framelane_retrace STATIC ${sources})
target_compile_definitions(framelane_retrace PUBLIC EGL_NO_X11)
target_link_libraries(framelane_retrace PUBLIC framelane_gpu PkgConfig::egl)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(framelane-cli ${sources})
target_link_libraries(framelane-cli PRIVATE framelane_retrace CLI11::CLI11 nlohmann_json::nlohmann_json)
