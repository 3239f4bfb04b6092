pkg_check_modules(egl REQUIRED IMPORTED_TARGET egl)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

set(thunks ${PROJECT_BINARY_DIR}/generated/thunks.cpp)
set_source_files_properties(${thunks} PROPERTIES GENERATED ON)
file(GLOB sources CONFIGURE_DEPENDS decode/*.cpp egl/*.cpp loop/*.cpp replay/*.cpp serve/*.cpp timing/*.cpp)
add_library(framelane_retrace STATIC ${sources} ${thunks})
target_compile_definitions(framelane_retrace PUBLIC EGL_NO_X11)
target_link_libraries(framelane_retrace PUBLIC framelane_core PkgConfig::egl)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(framelane-cli ${sources})
target_link_libraries(framelane-cli PRIVATE framelane_retrace CLI11::CLI11 nlohmann_json::nlohmann_json)
