file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(framelane_test_support OBJECT ${sources})
compile_folders_as_units(framelane_test_support)
target_compile_definitions(framelane_test_support PUBLIC QT_NO_KEYWORDS FRAMELANE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(framelane_test_support PUBLIC framelane_retrace Qt6::Test nlohmann_json::nlohmann_json)
# The code under test is optimised; the tests themselves need only build quickly.
target_compile_options(framelane_test_support PUBLIC -O0)

# Drivers keep memory until they are unloaded, which the leak checker cannot follow.
set(sanitizer_options
    ASAN_OPTIONS=detect_leaks=0:handle_segv=0:quarantine_size_mb=4
    TSAN_OPTIONS=ignore_noninstrumented_modules=1:handle_segv=0:halt_on_error=1:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/tsan.supp)

file(GLOB tests CONFIGURE_DEPENDS core/test_*.cpp retrace/test_*.cpp gui/test_*.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    target_link_libraries(${name} PRIVATE framelane_test_support)
    add_dependencies(${name} framelane-cli)
    if(source MATCHES "/gui/test_[a-z_]+.cpp$")
        target_link_libraries(${name} PRIVATE framelane_gui)
        add_dependencies(${name} framelane)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1200 ENVIRONMENT "${sanitizer_options}")
endforeach()

# zink works on threads of its own, as most drivers for hardware do, and here runs over the software Vulkan driver.
foreach(name IN ITEMS test_replay test_other_drivers test_loop test_profile test_frame_times test_capture test_inspect)
    add_test(NAME ${name}_on_zink COMMAND ${name})
    set_tests_properties(${name}_on_zink PROPERTIES TIMEOUT 1200 ENVIRONMENT
        "${sanitizer_options};MESA_LOADER_DRIVER_OVERRIDE=zink;GALLIUM_DRIVER=zink")
endforeach()

# These compare the costs of draws, which other work on the processor would blur.
foreach(name IN ITEMS test_loop test_profile test_frame_times)
    set_tests_properties(${name} ${name}_on_zink PROPERTIES RUN_SERIAL ON)
endforeach()
set_tests_properties(test_recorded_runs test_explain PROPERTIES RUN_SERIAL ON)

file(GLOB sources CONFIGURE_DEPENDS bench/*.cpp)
add_executable(framelane-bench EXCLUDE_FROM_ALL ${sources})
compile_folders_as_units(framelane-bench)
target_link_libraries(framelane-bench PRIVATE framelane_test_support framelane_gui)
add_dependencies(framelane-bench framelane-cli framelane-demo framelane-subject)

add_executable(framelane-prefixes EXCLUDE_FROM_ALL accuracy/prefixes.cpp)
target_link_libraries(framelane-prefixes PRIVATE framelane_core)
add_dependencies(framelane-prefixes framelane-cli)
